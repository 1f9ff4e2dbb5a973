name: Harbour Fair
decks:
  market:
    size: 63x88mm
    front: deck-builder
    cards:
      - name: Salt Caravan
        cost: 4
        type: Trade
        text: "**Draw 2 cards.**\nYour next purchase costs [1]{coin} less."
        value: "+2"
      - name: Harbour Pilot
        cost: 3
        type: Crew
        text: |-
          Look at the top three cards of your deck. Keep one.
          ---
          [Scrap]{tag} Gain a card that costs up to [5]{coin}.
        points: 1
        color: "#1f6f8b"
      - name: Hill Vineyard
        cost: 8
        type: Land
        flavor: Planted for the grandchildren.
        value: 1
        points: 5
        color: "#4d7a35"

name: Tides of Ash
decks:
  cards:
    size: 63x88mm
    front: trading
    cards:
      - name: Lantern Pike
        cost: "2{water}{water}"
        type: River beast
        text: "[Ambush]{tag} When it surfaces, look at a rival's hand."
        flavor: Never row towards the light.
        attack: 3
        health: 4
        rarity: Rare
      - name: Kiln Wyrm of the Ninth Furnace
        cost: "5{fire}{fire}{sun}"
        type: Elder dragon
        text: |-
          [Arrival]{tag} Deal [3 damage]{bold firebrick} to each other unit.
          At dusk, put an ember on it. Then you may remove three embers to ready it and draw a card.
        attack: 8
        health: 10
        rarity: Unique
        color: "#a8401c"
      - name: Second Spring
        cost: "{leaf}{moon}"
        type: Rite
        text: Return a fallen unit to your hand.
        flavor: The orchard keeps no count of winters.
        rarity: Common
        color: "#2f6b4f"

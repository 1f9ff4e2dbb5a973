format: 1
name: Banner

decks:
  cards:
    size: 63x88mm
    cards: cards.csv
    front: card
    back: back

# A name and a text. You draw the rest.
format: 1
name: Blank

decks:
  cards:
    size: 63x88mm
    cards: cards.csv
    front: card
    back: back

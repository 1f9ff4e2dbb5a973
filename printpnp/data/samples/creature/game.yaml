format: 1
name: Creatures

icons: icons            # each file in this folder is an icon: coin.svg is :coin: in a card's text

decks:
  cards:
    size: 63x88mm
    cards: cards.csv
    front: creature
    back: back

format: 1
name: Tokens

icons: icons            # each file in this folder is an icon: coin.svg is :coin: in a card's text

decks:
  tokens:
    size: 25mm
    shape: circle
    cards: cards.csv
    front: token
    back: token

# The game: its colours, its icons and its decks. A line that starts with # is a note to yourself.
format: 1
name: Night Market

icons: icons            # each file in this folder is an icon: coin.svg is :coin: in a card's text
icon_colors: {coin: gold, default: text}

colors:                 # "#rrggbb" needs its quotes
  ink: "#26324a"
  cream: "#f7efdc"
  gold: "#b9821f"

data:                   # tables that templates and the rulebook can look things up in
  suits:
    herb: "#47774a"
    spice: "#ad462f"
    tea: "#34698c"
  setup: {hand: 2, market: 3, coins: 2, income: 2}   # RULES.md prints these

documents:              # delete this entry if you want no rulebook
  rules: {from: RULES.md, columns: 2, font_size: 12, heading_font: Source Serif 4, accent: ink}

decks:
  goods:
    size: 63x88mm       # or poker, bridge, tarot, mini-euro, ...
    cards: cards.yaml   # or a CSV, xlsx or ods file
    front: card         # templates/card.yaml
    back: back          # templates/back.yaml

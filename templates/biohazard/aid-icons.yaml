extends: aid
elements:
  turn: null
  combat-title: null
  combat: null
  emblem: {image: search}
  title: {text: "{{ headings.legend }}"}
  icons:
    box: {left: 3.5, right: 3, top: 14, bottom: 3.5}
    flow: grid
    columns: 2
    order: columns
    group:
      term: {for: "icon, word in terms", text: ":{{ icon }}:\t{{ word }}", style: entry}
      ability: {for: "icon, ability in abilities", text: ":{{ icon }}:\t{{ ability.name }}", style: entry}
styles:
  entry: {size: 7pt, tabs: [4.2], narrow: 85%, icon_size: 125%, fit: shrink, valign: middle, leading: 1, wrap: false}

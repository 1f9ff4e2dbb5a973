# A trading card. Fields: name, cost, type, art or icon, text, flavor, attack, health, rarity,
# artist and color. Any may be left out.
extends: parts/scene-card.yaml
defaults:
  color: "#2b5f8a"
  attack: ""
  health: ""
  rarity: ""
  artist: ""
  trim: "#d9b970"
  letters: {}  # short names for a cost's symbols, such as {F: fire}
let:
  horizon: "{{ piece.height * (0.56 if length < 190 else 0.47 if length < 330 else 0.35) }}"
background: {linear: ["{{ deep }}", "mix({{ main }}, black, 80%)"]}
styles:
  stat: {font: Oswald, size: 13, weight: 600, color: white, align: center, valign: middle, wrap: false,
         narrow: 70%, padding: [0.8, 1.3, 3.2, 1.3]}
  badge: {clip: hex, stroke: "{{ trim }}", stroke_width: 0.45}
  emblem: {view: [100, 100], fill: "#fff0c8"}
  small: {size: 6, color: "{{ pale }}", wrap: false, narrow: 75%, valign: middle}
elements:
  picture: {use: parts/scene.yaml, box: {top: 0, height: "{{ horizon }}"}}
  sheet:
    shape: rect
    box: {left: 3.5, right: 3.5, top: "{{ horizon }}", bottom: 7}
    radius: [0, 0, 2, 2]
    fill: {linear: ["mix({{ main }}, white, 97%)", "mix({{ main }}, white, 86%)"]}
    stroke: "{{ trim }}"
  ledge: {shape: rect, box: {top: "{{ horizon - 0.3 }}", height: 0.6}, fill: "{{ trim }}"}
  banner:
    box: {left: 2.5, right: 2.5, center_y: "{{ horizon - 1 }}", height: 9}
    group:
      plate:
        shape: polygon
        points: [[0, 50%], [6%, 0], [94%, 0], [100%, 50%], [94%, 100%], [6%, 100%]]
        fill: {linear: ["mix({{ main }}, black, 30%)", "mix({{ main }}, black, 68%)"]}
        stroke: "{{ trim }}"
        stroke_width: 0.45
        box_shadow: {color: black 45%, offset: [0, 0.4], blur: 0.8}
      name:
        text: "{{ name }}"
        style: title
        box: {left: 4, right: 4, top: 0.7, bottom: 0.7}
        color: white
  type:
    text: "{{ type }}"
    style: label
    box: {left: 5.5, right: 5.5, top: "{{ horizon + 4.6 }}", height: 2.8}
  cost:
    box: {left: 3.5, right: 3.5, top: 3.5, height: 7.6}
    flow: row
    gap: 0.5
    fit: shrink
    group:
      symbol:
        for: sign in cost | symbols
        use: parts/gem.yaml
        box: {width: 6.6, height: 7.6}
        let: {symbol: "{{ letters | get(sign, sign) }}"}
  attack:
    if: attack is not blank
    style: badge
    box: {left: 3, bottom: 3, width: 9.5, height: 11}
    fill: {linear: ["#a5501a", "#5e2a0c"]}
    group:
      figure: {text: "{{ attack }}", style: stat}
      sword:
        style: emblem
        shape: path
        path: M96 4 92 24 47 65 35 53 76 8ZM22 47 53 78 46 85 34 73 20 87 21 93 15 98 2 85 7 79 13 80 27 66 15 54Z
        box: {left: 3.45, top: 7, width: 2.6, height: 2.6}
  health:
    if: health is not blank
    style: badge
    box: {right: 3, bottom: 3, width: 9.5, height: 11}
    fill: {linear: ["#2f7a4d", "#143d26"]}
    group:
      figure: {text: "{{ health }}", style: stat}
      heart:
        style: emblem
        shape: path
        path: M50 93C38 76 5 58 5 31 5 16 16 8 28 8S47 14 50 25C53 14 61 8 72 8S95 16 95 31C95 58 62 76 50 93Z
        box: {left: 3.45, top: 7.2, width: 2.6, height: 2.6}
  rules:
    text: "{{ body }}"
    style: rules
    box: {left: 6, right: 6, top: "{{ horizon + (8.6 if type else 5.4) }}", bottom: "{{ 12.4 if 190 <= length < 330 else 8.4 }}"}
    avoid: [attack, health]
    balance: "{{ length < 190 }}"
    align: "{{ 'center' if length < 190 else 'start' }}"
    valign: middle
  foot:
    box: {left: "{{ 4.5 if attack is blank else 13.5 }}", right: "{{ 4.5 if health is blank else 13.5 }}", bottom: 3.2, height: 3}
    flow: row
    gap: 1.5
    valign: middle
    group:
      credit: {text: "{{ [rarity, artist] | select | join(' · ') }}", style: small, grow: 1}
      number: {text: "{{ piece.number }}/{{ piece.total }}", style: small}

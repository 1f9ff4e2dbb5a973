# One symbol of a cost: the game's icon of that name, else one of these, else the symbol as typed.
let:
  kinds:
    fire: {color: "#c2401c", path: M52 2C56 26 84 38 84 65A34 33 0 0 1 16 65C16 52 23 43 30 36 31 46 35 51 40 53 36 34 40 16 52 2Z}
    water: {color: "#1f6fb0", path: M4 30Q27 6 50 26T96 22V42Q73 66 50 46T4 50ZM4 64Q27 40 50 60T96 56V76Q73 100 50 80T4 84Z}
    leaf: {color: "#2f7d3a", path: M92 6C96 56 74 88 30 80L16 96 8 90 58 38 22 68C8 30 44 8 92 6Z}
    sun: {color: "#a8740a", path: M50 0 61 39 100 50 61 61 50 100 39 61 0 50 39 39Z}
    moon: {color: "#5b3d99", path: M56 4A46 46 0 1 0 94 64 38 38 0 0 1 56 4Z}
  is_icon: "{{ symbol in icons }}"
  kind: "{{ kinds | get(symbol, '') }}"
  tone: "{{ kind.color if kind else '#30343f' }}"
elements:
  stone:
    shape: hex
    fill: {linear: ["mix({{ tone }}, white, 12%)", "mix({{ tone }}, black, 35%)"]}
    stroke: "{{ trim }}"
    stroke_width: 0.35
    box_shadow: {color: black 50%, offset: [0, 0.3], blur: 0.6}
  icon: {if: is_icon, image: "{{ symbol }}", box: {inset: 18%}, ink: white}
  sign: {if: kind and not is_icon, shape: path, path: "{{ kind.path }}", view: [100, 100], box: {width: 60%, height: 52%}, fill: white}
  figure:
    if: not kind and not is_icon
    text: "{{ symbol | literal }}"
    box: {inset: 10%}
    font: Oswald
    weight: 600
    size: 12
    color: white
    align: center
    valign: middle
    wrap: false
    narrow: 70%
    fit: shrink
    min_size: 5.5
    keywords: false

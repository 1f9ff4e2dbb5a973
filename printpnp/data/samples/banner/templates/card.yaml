# A card's front. Lengths are millimetres.
# {{ name }} is the card's column of that name.
defaults: {name: "", text: "", art: "", color: ""}
let: {main: "{{ color or '#565d68' }}"}
background: "#faf6ec"
elements:
  sky:
    shape: rect
    box: {left: 0, right: 0, top: 0, height: 56%}
    fill: {linear: ["{{ main }}", "mix({{ main }}, white, 70%)"]}
  sun:
    if: not art
    shape: circle
    box: {right: 10, top: 8, width: 13, height: 13}
    fill: "#fbeab4"
  hills:
    if: not art
    shape: path
    path: M0 100V55L22 15 42 60 56 38 76 72 88 58 100 74V100Z
    view: [100, 100]
    box: {left: 0, right: 0, top: 26%, height: 30%}
    fill: "mix({{ main }}, black, 25%)"
  picture:
    image: "{{ art }}"
    box: {left: 0, right: 0, top: 0, height: 56%}
    fit: cover
  title:
    text: "{{ name }}"
    box: {left: 5, right: 5, top: 50%, height: 11%}
    fill: "mix({{ main }}, black, 60%)"
    radius: 2
    padding: [0, 2]
    font: Source Serif 4
    size: 14
    bold: true
    color: white
    align: center
    valign: middle
    fit: shrink
  rules:
    text: "{{ text }}"
    box: {left: 6, right: 6, top: 63%, bottom: 6}
    size: 10
    align: center
    valign: middle
    fit: shrink

# A card to buy from a market. Fields: name, cost, type, art or icon, text, flavor, value, points
# and color. Any may be left out.
extends: parts/scene-card.yaml
defaults: {color: "#b5482f", value: "", points: "", paper: "#fbf3df"}
let:
  sill: "{{ piece.height * (0.86 if not body else 0.6 if length < 210 else 0.5 if length < 340 else 0.38 if length < 600 else 0.3) }}"
  stripe: "{{ piece.width / 9 }}"
background: "{{ paper }}"
styles:
  figure: {font: Source Serif 4, size: 15, weight: 800, align: center, valign: middle, wrap: false, narrow: 70%, features: [lnum]}
elements:
  picture: {use: parts/scene.yaml, box: {top: 11, height: "{{ sill - 11 }}"}}
  awning:
    for: i in range(9)
    shape: rect
    box: {left: "{{ i * stripe }}", top: 0, width: "{{ stripe }}", height: 16.5}
    radius: [0, 0, 3.4, 3.4]
    fill: "{{ main if i is even else paper }}"
  beam: {shape: rect, box: {top: 0, height: 12}, fill: "{{ deep }}"}
  name:
    text: "{{ name }}"
    style: title
    size: 14
    box: {left: 4, right: "{{ 4 if cost is blank else 16 }}", top: 3.2, height: 7.6}
    align: start
    color: "{{ paper }}"
  price:
    if: cost is not blank
    box: {right: 3.5, top: 3.2, width: 11, height: 15.5}
    group:
      label:
        shape: polygon
        points: [[28%, 0], [72%, 0], [100%, 22%], [100%, 100%], [0, 100%], [0, 22%]]
        fill: {linear: ["#fbe18a", "#e9b63c"]}
        stroke: "#7a5510"
        join: round
        box_shadow: {color: black 50%, offset: [0.2, 0.4], blur: 0.8}
      hole: {shape: circle, box: {top: 1.4, width: 1.8, height: 1.8}, fill: "{{ deep }}"}
      cost: {text: "{{ cost }}", style: figure, size: 20, box: {inset: 1, top: 4}}
  counter: {shape: rect, box: {top: "{{ sill }}", height: 5}, fill: "{{ main }}"}
  type:
    text: "{{ type }}"
    style: label
    size: 7.5
    box: {inset: "{{ 4 if value is blank and points is blank else 15 }}", top: "{{ sill + 0.5 }}", height: 4}
    color: "{{ ink }}"
  floor: {shape: rect, box: {bottom: 0, height: 3}, fill: "{{ deep }}"}
  value:
    if: value is not blank
    text: "{{ value }}"
    style: figure
    box: {left: 3.7, center_y: "{{ sill + 0.8 }}", width: 10, height: 10}
    clip: circle
    padding: 1.2
    fill: {radial: [["#fbe18a", 70%], "#dba528"]}
    stroke: "#7a5510"
    stroke_width: 0.4
  points:
    if: points is not blank
    text: "{{ points }}"
    style: figure
    box: {right: 3.2, center_y: "{{ sill + 0.8 }}", width: 11, height: 11}
    clip: star
    sides: 10
    inner: 0.8
    padding: 2
    fill: "{{ deep }}"
    stroke: "{{ paper }}"
    color: white
  rules:
    text: "{{ body }}"
    style: rules
    size: "{{ 11 if length < 110 else 9.5 }}"
    box: {left: 5, right: 5, top: "{{ sill + 7.2 }}", bottom: 4.8}
    balance: true
    align: center
    valign: middle

# A lantern with the player's sign.
extends: theme
background: {image: art/textures/indigo_cloth.jpg}
let: {tone: "{{ player }}", emblem: "{{ player }}", label: "{{ words[player] }}"}
elements:
  paper: {shape: ellipse, fill: "{{ tone }}", box_shadow: {color: lamp 70%, offset: [0, 0], blur: 6}, box: {center_x: 50%, center_y: 44.3%, width: 71.4%, height: 43.2%}}
  flame: {shape: ellipse, fill: lamp 18%, box: {center_x: 50%, center_y: 44.3%, width: 31, height: 34}}
  lantern: {image: art/scenery/lantern.svg, fit: stretch}
  emblem: {image: "{{ emblem }}", tint: ivory, box: {center_x: 50%, center_y: 44.3%, width: 22, height: 22}}
  label: {text: "{{ label }}", style: heading, size: 11pt, tracking: 10%, align: center, box: {left: 12, right: 12, bottom: 6.5, height: 7}}

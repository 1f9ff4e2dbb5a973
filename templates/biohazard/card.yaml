# Every card's front: a title, a picture with a torn edge, a tag, the rules and a line of flavour.
extends: base
let:
  look: "{{ looks[deck] }}"
styles:
  prose: {align: center, balance: true}
keywords: # a card that is used up says so at a glance
  discard to: {bold: true, forms: [discard instead of attacking, discard in combat, discard as you march], forms.pl: [odrzuć zamiast ataku, odrzuć w walce, odrzuć podczas przemarszu, "odrzuć, by"]}
  once a combat: {bold: true, forms: [once a day], forms.pl: [raz na walkę, raz dziennie]}
background: {image: art/textures/paper.jpg}
elements:
  picture:
    image: "{{ art }}"
    box: {top: 11, height: 44}
    fit: cover
    clip: path
    view: [63, 44]
    path: M0 0 H63 V42.4 l-4 1 -3-.7 -5 1.1 -2-.9 -6 .7 -3-1 -5 1.3 -4-.8 -2 .6 -6-1 -3 .9 -5-.5 -2 .8 -5-1.2 -4 .9 L0 42.8 Z
  band: {shape: rect, box: {top: 0, height: 11.6}, fill: ink}
  corner: {shape: polygon, box: {right: 0, top: 0, width: 16, height: 11.6}, points: [[4, 0], [16, 0], [16, 11.6], [0, 11.6]], fill: "{{ look.color }}"}
  tape: {image: art/tape.svg, box: {top: 11.5, height: 1.3}, fit: cover}
  title: {text: "{{ name }}", box: {left: 4, right: 16.7, top: 3, height: 7.6}, style: heading, size: 14pt, narrow: 85%, fit: shrink, wrap: false}
  emblem: {image: "{{ look.icon }}", box: {right: 3.8, top: 3.3, width: 6.8, height: 6.8}, tint: bone}
  collector: {text: "{{ piece.number }}/{{ piece.total }}", box: {right: 3.5, top: 14, height: 3}, style: label, size: 6pt, padding: [0, 1], fill: ink, radius: 1}
  tag:
    text: "{{ look.name }}"
    box: {center_x: 50%, top: 51.4, height: 4.6}
    style: label
    padding: [0, 3]
    fill: "{{ look.color }}"
    stroke: bone
    radius: 2.3
    box_shadow: {color: black 55%, offset: [0, 0.4], blur: 0.8}
  body:
    box: {left: 4.5, right: 4.5, top: 57.5, bottom: 3.5}
    flow: column
    valign: middle
    gap: 2
    group:
      rules: {text: "{{ text }}", style: prose, size: 10pt, paragraph_gap: 1, icon_size: 110%, fit: shrink, min_size: 8pt}
      divider: {shape: line, box: {left: 21, right: 21, top: 0.6}, stroke: "{{ look.color }}"}
      flavour: {text: "{{ flavour }}", style: prose, size: 8pt, italic: true, color: sepia}

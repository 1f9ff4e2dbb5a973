# A card's front. Lengths are millimetres.
# {{ name }} is the card's column of that name.
defaults: {name: "", text: "", art: ""}
elements:
  title:
    text: "{{ name }}"
    box: {left: 5, right: 5, top: 5, height: 9}
    size: 14
    bold: true
    valign: middle
    fit: shrink
  picture:
    image: "{{ art }}"
    box: {left: 5, right: 5, top: 16, bottom: 42%}
    fit: cover
  rules:
    text: "{{ text }}"
    box: {left: 5, right: 5, top: 61%, bottom: 5}
    size: 10
    fit: shrink

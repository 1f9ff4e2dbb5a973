# A card's front. Lengths are millimetres.
# {{ name }} is the card's column of that name.
defaults: {name: "", category: "", color: ""}
background: white
elements:
  phrase:
    text: "{{ name }}"
    box: {left: 6, right: 6, top: 7, bottom: 18}
    size: 22
    bold: true
    leading: 1.05
    fit: shrink
  band:
    shape: rect
    box: {left: 0, right: 0, bottom: 0, height: 15}
    fill: "{{ color or '#565d68' }}"
  category:
    text: "{{ category }}"
    box: {left: 6, right: 6, bottom: 4.5, height: 7}
    size: 10
    bold: true
    case: upper
    tracking: 8%
    color: white
    valign: middle
    fit: shrink

# The frame of every card: a picture, a street sign, the body and a footer.
# The body grows upwards from the footer, and the picture takes what is left.
extends: theme
background: {image: art/textures/rice_paper.jpg}
defaults: {points: 0}
let: {tone: harbour, on_tone: ivory, number_at: 4}
styles:
  corner: {box: {left: 3.5, bottom: 3, width: 7.8, height: 7.8}, padding: 1.1}   # the badge at the bottom left
keywords:
  spend: {bold: true, forms.zh-Hant: [支付]}   # so that a cost is not overlooked
elements:
  art: {image: "{{ art }}", fit: cover, box: {left: 0, right: 0, top: 0}, above: band}
  band: {shape: rect, fill: "{{ tone }}", box: {left: 0, right: 0, bottom: 4.4, height: 2.4}, above: body}
  name:
    text: "{{ name }}"
    style: [heading, sign, raised]
    size: 13pt
    fit: shrink
    box: {left: 6, right: 6, bottom: 1.6, height: 8}
    above: body
  body:
    box: {left: 4, right: 4, bottom: 11.5, height: auto}
    flow: column
    gap: 0.8
    group:   # templates add theirs `behind` this, which in a column is above it
      flavour: {text: "{{ flavour }}", style: flavour}
  footer: {shape: rect, fill: "{{ tone }}", box: {left: 0, right: 0, bottom: 0, height: 9}}
  type: {text: "{{ label }}", style: heading, size: 8pt, color: "{{ on_tone }}", align: center, box: {left: 17, right: 17, bottom: 3, height: 5}}
  score:
    if: points
    text: ":points({{ points }}):"
    style: [number, raised]
    size: 20pt
    leading: 1
    icon_size: 8.4mm
    fill: ivory
    stroke: night
    stroke_width: 0.4
    radius: 5.25
    box: {right: 3.5, top: 3.5, width: 10.5, height: 10.5}
  number:   # the two copies of a resident share one
    if: deck == 'objectives'
    text: "{{ piece.number }}/{{ piece.total }}"
    style: number
    weight: 500
    size: 6.5pt
    align: left
    color: "{{ on_tone }}"
    box: {left: "{{ number_at }}", bottom: 3, width: 7, height: 5}

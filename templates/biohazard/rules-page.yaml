# A page of the rulebook. The first is its cover; the others stay white, to save ink.
extends: base
let:
  inside: "{{ page.number > 1 and not page.blank }}"
elements:
  cover:
    if: page.number == 1
    group:
      picture: {image: art/skyline.svg, fit: cover, focus: [50%, 65%]}
      foot: {shape: rect, box: {bottom: 0, height: 22}, fill: ink}
      tape: {image: art/tape.svg, box: {bottom: 21.5, height: 3}, fit: cover}
      words:
        text: Rulebook · 2–8 players
        text.pl: Instrukcja · 2–8 graczy
        box: {left: 10, right: 10, bottom: 7, height: 11}
        style: [heading, centred]
        size: 16pt
        tracking: 15%
        color: gold
  head:
    if: inside
    box: {left: "{{ page.margins.left }}", right: "{{ page.margins.right }}", top: 6, height: 7}
    group:
      band: {text: ":biohazard: {{ document.title }}", box: {top: 0, height: 5.8}, style: heading, padding: [0, 2], fill: ink, icon_color: gold}
      section: {text: "{{ page.short_section }}", box: {top: 0, height: 5.8}, style: label, padding: [0, 2], align: right, color: gold}
      tape: {image: art/tape.svg, box: {top: 5.7, height: 1.3}, fit: cover}
  number:
    if: inside
    text: "{{ page.number }}"
    box: {center_x: 50%, bottom: 5.5, width: 6.5, height: 7.5}
    style: number
    fill: blood
    clip: hex

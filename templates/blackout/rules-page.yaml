# A page of the rulebook: the cover, or a strip of the skyline above and a numbered sign below.
# Nothing touches the edge, where a home printer cannot print.
extends: theme
elements:
  cover:
    if: page.number == 1
    image: art/scenery/skyline.svg
    fit: cover
    box: {inset: 6}
    radius: 3
  label:   # under the title, which RULES.md gives
    if: page.number == 1
    text: Rules of play
    text.zh-Hant: 遊戲規則
    style: heading
    size: 18pt
    tracking: 16%
    color: lamp
    align: center
    box: {left: 20, right: 20, top: 47, height: 10}
  inside:
    if: page.number > 1 and not page.blank
    box: {left: "{{ page.margins.left }}", right: "{{ page.margins.right }}", top: 6, bottom: 6}
    group:
      skyline: {image: art/scenery/panorama.svg, fit: cover, focus: [50%, 62%], radius: 1.5, box: {top: 0, height: 9}}
      section: {text: "{{ page.section }}", markup: false, style: [heading, sign], size: 8pt, box: {width: 46, top: 5.5, height: 5}}
      wire: {shape: line, style: wire, box: {bottom: 0, height: 5}}
      number: {text: "{{ page.number }}", style: [number, sign], color: paper, box: {width: 12, bottom: 0, height: 5}}

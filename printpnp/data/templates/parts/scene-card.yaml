# What the trading, deck-builder and spell cards share: their colours and their lettering.
defaults: {name: "", cost: "", type: "", art: "", icon: "", text: "", description: "", flavor: "", flavour: "", colour: ""}
let:
  main: "{{ colour or color }}"
  deep: "mix({{ main }}, black, 55%)"
  pale: "mix({{ main }}, white, 88%)"
  ink: "contrast({{ main }})"
  tale: "{{ flavor or flavour }}"
  # A stray bracket would end the span that the flavour is set in.
  story: "{{ tale if (tale | replace('[', '') | length) == (tale | replace(']', '') | length) else tale | literal }}"
  # Chinese, Japanese and Korean letters are wide, and have no italics.
  letter_width: "{{ 2.4 if lang[:2] in ['zh', 'ja', 'ko'] else 1 }}"
  body: "{{ [text or description, ('[' ~ story ~ ']{flavor}') if story] | select | join('\n---\n') }}"
  length: "{{ (body | length) * letter_width + 25 * (body | split('\n') | length) }}"
styles:
  default: {fit: shrink, min_size: 5.5}
  title: {font: Source Serif 4, size: 13, weight: 700, leading: 1, narrow: 85%, align: center, valign: middle, balance: true, keywords: false}
  label: {size: 6.5, weight: 700, case: upper, tracking: 8%, color: "{{ deep }}", align: center, valign: middle, wrap: false, narrow: 70%, keywords: false}
  rules: {size: 9, leading: 1.15, paragraph_gap: 30%, divider: {color: "mix({{ main }}, white, 45%)", width: 0.2}}
  flavor: {font: Source Serif 4, italic: "{{ letter_width == 1 }}", size: 8, color: "{{ deep }}"}
  tag: {fill: "{{ main }}", color: "{{ ink }}", bold: true, size: 7.5, case: upper}
  coin: {fill: "#f2c94c", stroke: "#8a6414", stroke_width: 0.2, color: black, bold: true, radius: 3}

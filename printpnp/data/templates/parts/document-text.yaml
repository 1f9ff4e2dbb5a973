# The kinds of text in a document. Its `styles:` change these.
let:
  em: "{{ _document.font_size }}"
  accent: "{{ _document.accent }}"
  ink: "{{ _document.color }}"
  heading_font: "{{ _document.heading_font }}"
styles:
  default:
    font: "{{ _document.font }}"
    size: "{{ em }}"
    color: "{{ ink }}"
    leading: 1.38
  body: {align: "{{ _document.align }}", hyphenate: "{{ _document.hyphenate }}"}
  heading: {font: "{{ heading_font }}", color: "{{ accent }}", weight: 600, leading: 1.15, balance: true}
  title: {size: "{{ em * 2.9 }}"}
  h1: {size: "{{ em * 2 }}"}
  h2: {size: "{{ em * 1.55 }}"}
  h3: {size: "{{ em * 1.18 }}", color: "{{ ink }}"}
  h4: {font: "{{ _document.font }}", weight: 700}
  h5: {font: "{{ _document.font }}", weight: 700, color: "{{ ink }}"}
  h6: {font: "{{ _document.font }}", weight: 400, italic: true, color: "{{ ink }}"}
  bullet: {color: "{{ accent }}", weight: 600}
  example: {size: "{{ em * 0.95 }}", fill: "mix({{ accent }}, white, 92%)", stroke: "{{ accent }}"}
  code_block: {size: "{{ em * 0.88 }}", leading: 1.3, fill: "#f2f2f2", features: [-liga, tnum]}
  table: {size: "{{ em * 0.9 }}", leading: 1.25, stroke: "#bfbfbf"}
  table_head: {bold: true, fill: "mix({{ accent }}, white, 88%)", stroke: "{{ accent }}"}
  caption: {size: "{{ em * 0.85 }}", leading: 1.2, align: center, italic: true, balance: true}
  component: {size: "{{ em * 0.88 }}", leading: 1.2, align: center}
  contents: {leading: 1.3}
  # Within a line
  link: {color: "{{ accent }}"}
  card: {weight: 600}
  code: {color: "mix({{ ink }}, {{ accent }}, 50%)"}
elements:
  body: {text: x, style: body}
  title: {text: x, style: [heading, title]}
  h1: {text: x, style: [heading, h1]}
  h2: {text: x, style: [heading, h2]}
  h3: {text: x, style: [heading, h3]}
  h4: {text: x, style: [heading, h4]}
  h5: {text: x, style: [heading, h5]}
  h6: {text: x, style: [heading, h6]}
  bullet: {text: x, style: bullet}
  example: {text: x, style: [body, example]}
  code_block: {text: x, style: code_block}
  table: {text: x, style: table}
  table_head: {text: x, style: [table, table_head]}
  caption: {text: x, style: caption}
  component: {text: x, style: component}
  contents: {text: x, style: contents}

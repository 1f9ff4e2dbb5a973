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
  title: {size: "{{ em * 2.9 }}", stroke: "{{ accent }}", stroke_width: 0.7}
  h1: {size: "{{ em * 2 }}", stroke: "{{ accent }}", stroke_width: 0.3}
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
  link: {color: "{{ accent }}", underline: true}
  card: {weight: 600}
  code: {fill: "#ececec", features: [-liga]}
# None of these is drawn. Their text names every style, which makes each one ready for spans.
elements:
  body: {text: &spans "{{ _spans }}", style: body}
  title: {text: *spans, style: [heading, title]}
  h1: {text: *spans, style: [heading, h1]}
  h2: {text: *spans, style: [heading, h2]}
  h3: {text: *spans, style: [heading, h3]}
  h4: {text: *spans, style: [heading, h4]}
  h5: {text: *spans, style: [heading, h5]}
  h6: {text: *spans, style: [heading, h6]}
  bullet: {text: *spans, style: bullet}
  example: {text: *spans, style: [body, example]}
  code_block: {text: *spans, style: code_block}
  table: {text: *spans, style: table}
  table_head: {text: *spans, style: [table, table_head]}
  caption: {text: *spans, style: caption}
  component: {text: *spans, style: component}
  contents: {text: *spans, style: contents}

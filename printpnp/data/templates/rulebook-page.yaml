# A document's page: a running head over a fine line, and the page's number at the foot.
let:
  left: "{{ _page.margins.left }}"
  right: "{{ _page.margins.right }}"
  small: "{{ _document.font_size * 0.8 }}"
  outer: "{{ 'center' if not _document.booklet else _page.side }}"
styles:
  running_head:
    font: "{{ _document.font }}"
    size: "{{ small }}"
    color: "mix({{ _document.color }}, white, 35%)"
    valign: bottom
    markup: false
    wrap: false
  page_number:
    font: "{{ _document.font }}"
    size: "{{ small * 1.1 }}"
    color: "{{ _document.accent }}"
    weight: 600
    valign: middle
elements:
  head:
    if: _page.number > 1 and not _page.blank and _page.margins.top >= small * 0.36 + 10
    box: {left: "{{ left }}", right: "{{ right }}", top: 0, height: "{{ _page.margins.top - 5 }}"}
    group:
      title: {text: "{{ _page.short_title }}", style: running_head, align: left, box: {left: 0, right: 0, top: 0, bottom: 1.4}}
      section: {text: "{{ _page.short_section }}", style: running_head, align: right, box: {left: 0, right: 0, top: 0, bottom: 1.4}}
      line: {shape: rect, fill: "{{ _document.accent }}", box: {left: 0, right: 0, bottom: 0, height: 0.15}}
  number:
    if: _page.total > 1 and not _page.blank and _page.margins.bottom >= small * 0.4 + 3
    text: "{{ _page.number }}"
    style: page_number
    align: "{{ outer }}"
    box: {left: "{{ left }}", right: "{{ right }}", bottom: 0, height: "{{ _page.margins.bottom }}"}

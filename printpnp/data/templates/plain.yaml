# Shows every field of a card, so that any list can be printed with no template of its own.
# The heading is the field called name or title, else the first one that is no row's number.
let:
  names: "{{ _fields | keys | map('lower') }}"
  heading: "{{ _fields | heading }}"
  details: "{{ _fields | listing(heading) }}"
  is_card: "{{ _piece.shape == 'rect' and _piece.width >= 30 }}"
styles:
  default: {fit: shrink, min_size: 5, size: 9}
  title: {size: 13, bold: true, leading: 1.05}
  centred: {align: center}
elements:
  page:
    if: is_card
    box: {inset: "{{ _piece.safe + 1 }}"}
    flow: column
    gap: 2
    group:
      title: {for: "key, value in _fields", if: key | lower == heading, text: "{{ value }}", style: title}
      rule: {if: details, shape: line, stroke_width: 0.4}
      cell_picture: {for: picture in _fields | cell_pictures, image: "{{ picture }}", grow: 1}
      fields: {text: "{{ details }}", paragraph_gap: 40%}
  token:
    if: not is_card
    let:  # on a round piece, the text keeps to the square that fits inside the safe margin
      rounding: "{{ 0 if _piece.shape == 'rect' else (min(_piece.width, _piece.height) - 2 * _piece.safe) * 0.15 }}"
    box: {inset: "{{ _piece.safe + rounding }}"}
    flow: column
    valign: middle
    gap: 0.6
    group:
      title: {for: "key, value in _fields", if: key | lower == heading, text: "{{ value }}", style: [title, centred]}
      cell_picture: {for: picture in _fields | cell_pictures, image: "{{ picture }}", grow: 1}
      fields: {text: "{{ details }}", style: centred}

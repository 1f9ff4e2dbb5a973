extends: aid
let: {title: Symbols, title.zh-Hant: 圖示說明}
elements:
  legend:
    box: {left: 5, right: 4, top: 17, bottom: 4}
    flow: column
    valign: justify
    group:
      entry:
        for: entry in legend
        flow: row
        valign: middle
        gap: 2
        group:
          icon: {image: "{{ entry.icon }}", box: {width: 4.3, height: 4.3}}
          text: {text: "{{ entry.text | expand }}", size: 8pt, leading: 1.1}

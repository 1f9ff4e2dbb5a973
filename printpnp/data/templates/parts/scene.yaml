# A card's picture. With no art, it is a landscape in the card's colour, which the name varies.
elements:
  view:
    clip: rect
    fill: {linear: ["mix({{ main }}, black, 25%)", "mix({{ main }}, white, 70%)"]}
    group:
      land:
        if: not art
        let:
          seed: "{{ name | string | length }}"
          sun_x: "{{ 50 if icon else 30 + seed * 17 % 45 }}%"
        group:
          dawn: {if: not print.low_ink, shape: rect, fill: {linear: ["#ffd98f 0%", ["#ffd98f 75%", 80%]]}}
          halo:
            for: ring in [3, 2, 1]
            if: not print.low_ink
            shape: circle
            box: {center_x: "{{ sun_x }}", center_y: 48%, width: 100%, height: "{{ 46 + ring * 16 }}%"}
            fill: "#fff6dc 13%"
          sun: {shape: circle, box: {center_x: "{{ sun_x }}", center_y: 48%, width: 100%, height: "{{ 58 if icon else 42 }}%"}, fill: "#fff6dc"}
          hills:
            flip: "{{ 'horizontal' if seed is odd }}"
            group:
              far:
                shape: path
                view: [100, 100]
                path: M0 56 9 44 15 52 22 47 35 68 44 63 56 73 68 61 74 66 87 48 93 56 100 51V100H0Z
                fill: {linear: ["mix({{ main }}, white, 25%)", "mix({{ main }}, white, 65%)"]}
              middle:
                shape: path
                view: [100, 100]
                path: M0 72Q14 63 30 74T62 78 100 68V100H0Z
                fill: "mix({{ main }}, black, 10%)"
              near:
                shape: path
                view: [100, 100]
                path: >-
                  M0 84Q20 80 42 88T76 85L79 74H77.5L81 62 84.5 74H83L85 81 87 70H85.5L90 53
                  94.5 70H93L96 81 100 80V100H0Z
                fill: "mix({{ main }}, black, 50%)"
          icon: {image: "{{ icon }}", box: {center_y: 48%, width: 100%, height: 40%}, ink: "{{ deep }}"}
      art: {image: "{{ art }}", fit: cover, focus: [50%, 35%]}

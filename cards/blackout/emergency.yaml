# Emergency plans: one is dealt to each player.
# goals: each pays its reward at once. After any one goal you may complete the plan.
# reward: gained on completion. bonus: gained as well if every goal was met.
# points: scored at the end of the game.
# text: once the plan is complete, use this each time you refresh your hand.

- name: Typhoon Signal
  name.zh-Hant: 颱風襲港
  goals:
    - cost: [tools, tools]
      reward: [coin, coin, coin]
    - cost: [food, information]
      reward: [points, points]
    - cost: [card_red, card_blue, card_yellow]
      reward: [truck]
  reward: [cube]
  bonus: [points, points, points]
  points: 3
  text: "Spend :any_resource: to gain :tools: :coin(1):."
  text.zh-Hant: "支付 :any_resource:，獲得 :tools: :coin(1):。"
  flavour: Tape the windows. Tie down the rest.
  flavour.zh-Hant: 貼好窗戶，綁緊雜物。
  art: art/emergency/typhoon.svg

- name: Black Rainstorm
  name.zh-Hant: 黑色暴雨
  goals:
    - cost: [fuel, fuel]
      reward: [coin, coin, coin]
    - cost: [medkit, food]
      reward: [points, points]
    - cost: [card_blue, card_blue, card_yellow]
      reward: [truck]
  reward: [cube]
  bonus: [points, points, points]
  points: 3
  text: "Spend :any_resource: to gain :fuel: :coin(1):."
  text.zh-Hant: "支付 :any_resource:，獲得 :fuel: :coin(1):。"
  flavour: The high street is a river.
  flavour.zh-Hant: 大街變成了河。
  art: art/emergency/flood.svg

- name: Tenement Fire
  name.zh-Hant: 唐樓火警
  goals:
    - cost: [water, water]
      reward: [coin, coin, coin]
    - cost: [medkit, tools]
      reward: [points, points]
    - cost: [card_red, card_red, card_blue]
      reward: [truck]
  reward: [cube]
  bonus: [points, points, points]
  points: 3
  text: "Spend :any_resource: to gain :water: :coin(1):."
  text.zh-Hant: "支付 :any_resource:，獲得 :water: :coin(1):。"
  flavour: It began with one candle.
  flavour.zh-Hant: 起因只是一支蠟燭。
  art: art/emergency/fire.svg

- name: Landslide
  name.zh-Hant: 山泥傾瀉
  goals:
    - cost: [medkit, medkit]
      reward: [coin, coin, coin]
    - cost: [fuel, information]
      reward: [points, points]
    - cost: [card_red, card_yellow, card_yellow]
      reward: [truck]
  reward: [cube]
  bonus: [points, points, points]
  points: 3
  text: "Spend :any_resource: to gain :medkit: :coin(1):."
  text.zh-Hant: "支付 :any_resource:，獲得 :medkit: :coin(1):。"
  flavour: "Dig, listen, dig again."
  flavour.zh-Hant: 挖一會，聽一會，再挖。
  art: art/emergency/landslide.svg

# One player's twelve action cards.
# start: where the card begins the game (hand, slot or hospital).
# squares: how many resources a volunteer gathers from the die of its colour.
# scouting: its scouting symbols.

- name: Leader
  name.zh-Hant: 隊長
  role: leader
  scouting: 1
  start: hospital
  text: "Gain :battery:.\nThen you may spend :any_resource: to gain :truck:."
  text.zh-Hant: "獲得 :battery:。\n然後你可以支付 :any_resource:，獲得 :truck:。"
  flavour: One voice the whole street trusts.
  flavour.zh-Hant: 一呼百應，街坊都信她。
  art: art/starting/leader.svg

- name: Doctor
  name.zh-Hant: 醫生
  role: doctor
  start: hand
  text: "Spend :medkit: to return a card from your hospital to your hand and gain :points(2):."
  text.zh-Hant: "支付 :medkit:，\n從醫院取回一張卡到手牌，\n並獲得 :points(2):。"
  flavour: Steady hands need little light.
  flavour.zh-Hant: 燈光再暗，雙手依然穩定。
  art: art/starting/doctor.svg

- name: Mechanic
  name.zh-Hant: 機械師
  role: mechanic
  start: hand
  text: "Gain :coin(2):.\nYou may spend :tools: for :coin(3): more."
  text.zh-Hant: "獲得 :coin(2):。\n你可以支付 :tools:，再獲得 :coin(3):。"
  flavour: Nothing is scrap tonight.
  flavour.zh-Hant: 今晚沒有一件是廢鐵。
  art: art/starting/mechanic.svg

- name: Scout
  name.zh-Hant: 偵察員
  role: scout
  scouting: 2
  start: hand
  text: "Gain :gps:.\nYou may spend :fuel: to look at one district’s scout tiles."
  text.zh-Hant: "獲得 :gps:。\n你可以支付 :fuel:，\n查看一個區域的探索板塊。"
  flavour: He knows every back stair.
  flavour.zh-Hant: 每條後樓梯他都熟悉。
  art: art/starting/scout.svg

- name: Relief Crew
  name.zh-Hant: 救援小隊
  role: volunteer
  colour: blue
  squares: 2
  scouting: 1
  start: hospital
  flavour: "Four hands, half the trips."
  flavour.zh-Hant: 兩個人搬，少走一半路。
  art: art/starting/blue_team.svg

- name: Water Carrier
  name.zh-Hant: 挑水義工
  role: volunteer
  colour: blue
  squares: 1
  start: slot
  flavour: "Thirty floors, and not a drop spilt."
  flavour.zh-Hant: 挑上三十樓，滴水不漏。
  art: art/starting/blue_carrier.svg

- name: Student
  name.zh-Hant: 大學生
  role: volunteer
  colour: blue
  squares: 1
  scouting: 1
  start: hand
  flavour: Exams can wait. Neighbours cannot.
  flavour.zh-Hant: 考試可以等，街坊不能等。
  art: art/starting/blue_student.svg

- name: Handy Uncle
  name.zh-Hant: 熱心阿叔
  role: volunteer
  colour: yellow
  squares: 1
  start: slot
  flavour: "He kept a spare, just in case."
  flavour.zh-Hant: 他總會多留一份傍身。
  art: art/starting/yellow_uncle.svg

- name: Cycle Courier
  name.zh-Hant: 單車速遞員
  role: volunteer
  colour: yellow
  squares: 1
  scouting: 1
  start: hand
  flavour: "No traffic lights, no traffic."
  flavour.zh-Hant: 沒有紅綠燈，也沒有塞車。
  art: art/starting/yellow_cyclist.svg

- name: Auntie Next Door
  name.zh-Hant: 隔籬師奶
  role: volunteer
  colour: red
  squares: 1
  start: slot
  flavour: Have you eaten yet?
  flavour.zh-Hant: 食咗飯未呀？
  art: art/starting/red_auntie.svg

- name: Night Runner
  name.zh-Hant: 夜跑青年
  role: volunteer
  colour: red
  squares: 1
  scouting: 1
  start: hand
  flavour: Faster than any phone tonight.
  flavour.zh-Hant: 今晚他比電話還要快。
  art: art/starting/red_runner.svg

- name: Home Carer
  name.zh-Hant: 家居照顧員
  role: volunteer
  colour: red
  squares: 1
  start: hand
  flavour: She knocks on every door.
  flavour.zh-Hant: 她逐家逐戶拍門問候。
  art: art/starting/red_helper.svg

# Contingency plans.
# goals: each pays its reward at once. After any one goal you may complete the plan.
# reward: gained on completion. bonus: gained as well if every goal was met.
# points: scored at the end of the game.
# text: once the plan is complete, use this each time you refresh your hand.
# link: the two lettered points of map.yaml that your cubes must join.

- name: Night Ferry
  name.zh-Hant: 通宵渡輪
  goals:
    - cost: [fuel, fuel]
      reward: [coin, coin, coin, coin]
    - cost: [link]
      link: [C, E]
      reward: [points, points]
  reward: [cube_blue]
  bonus: [truck]
  points: 3
  text: "Spend :fuel: to gain **2**:truck:."
  text.zh-Hant: "支付 :fuel:，獲得 **2**:truck:。"
  flavour: "Two shores, one city."
  flavour.zh-Hant: 兩岸燈滅，一水相連。
  art: art/plans/night_ferry.svg

- name: Restart the Trams
  name.zh-Hant: 電車復駛
  goals:
    - cost: [tools, tools, battery]
      reward: [points, points, points]
    - cost: [link]
      link: [E, H]
      reward: [cube, points, points, points]
  reward: [cube_yellow]
  bonus: [points, points]
  points: 4
  text: "Gain :truck:."
  text.zh-Hant: "獲得 :truck:。"
  flavour: Ding ding! The street cheers.
  flavour.zh-Hant: 叮叮一響，滿街歡呼。
  art: art/plans/tram_line.svg

- name: Soup Kitchen
  name.zh-Hant: 街坊飯堂
  goals:
    - cost: [food, food]
      reward: [coin, coin, coin]
    - cost: [water, fuel]
      reward: [points, points]
    - cost: [card_red, card_red]
      reward: [food]
  reward: [cube_red]
  bonus: [points, points]
  points: 3
  text: "Spend :food: to gain :points(2):."
  text.zh-Hant: "支付 :food:，獲得 :points(2):。"
  flavour: Bring your own bowl.
  flavour.zh-Hant: 請自備碗筷。
  art: art/plans/soup_kitchen.svg

- name: Field Clinic
  name.zh-Hant: 臨時診所
  goals:
    - cost: [medkit, medkit]
      reward: [points, points, points]
    - cost: [water, battery]
      reward: [coin, coin, coin, coin]
  reward: [cube_red]
  points: 4
  text: "Spend :medkit: to return a card from your hospital to your hand."
  text.zh-Hant: "支付 :medkit:，從醫院取回一張卡到手牌。"
  flavour: The football pitch has twenty beds.
  flavour.zh-Hant: 球場上添了二十張病床。
  art: art/plans/field_clinic.svg

- name: Water Round
  name.zh-Hant: 水車出動
  goals:
    - cost: [water, water, water]
      reward: [points, points, points]
    - cost: [fuel]
      reward: [coin, coin]
    - cost: [card_blue, card_blue]
      reward: [water]
  reward: [cube_blue]
  bonus: [battery]
  points: 2
  text: "Gain :water:."
  text.zh-Hant: "獲得 :water:。"
  flavour: Two buckets a household.
  flavour.zh-Hant: 每戶限取兩桶。
  art: art/plans/water_tanker.svg

- name: Hilltop Radio
  name.zh-Hant: 山頂電台
  goals:
    - cost: [information, information]
      reward: [gps, gps]
    - cost: [tools, battery]
      reward: [points, points, points]
  reward: [cube]
  bonus: [points, points]
  points: 3
  text: "Spend :information: to gain :gps: :points(1):."
  text.zh-Hant: "支付 :information:，獲得 :gps: :points(1):。"
  flavour: "News on the hour, every hour."
  flavour.zh-Hant: 每逢整點，報告最新消息。
  art: art/plans/radio_mast.svg

- name: Rooftop Solar
  name.zh-Hant: 天台太陽能
  goals:
    - cost: [tools, tools, information]
      reward: [battery]
    - cost: [coin, coin, coin, coin, coin]
      reward: [points, points, points]
    - cost: [card_yellow, card_yellow]
      reward: [tools]
  reward: [cube_yellow]
  bonus: [battery]
  points: 4
  text: "Spend :coin(2): to gain :battery:."
  text.zh-Hant: "支付 :coin(2):，獲得 :battery:。"
  flavour: The sun never missed a shift.
  flavour.zh-Hant: 太陽從不缺勤。
  art: art/plans/rooftop_solar.svg

- name: Supply Junks
  name.zh-Hant: 帆船補給
  goals:
    - cost: [food, water]
      reward: [coin, coin, coin]
    - cost: [link]
      link: [D, H]
      reward: [cube, points, points, points]
  reward: [cube_blue]
  bonus: [food, food]
  points: 3
  text: "Spend :any_resource: to gain :food: :water:."
  text.zh-Hant: "支付 :any_resource:，獲得 :food: :water:。"
  flavour: The wind is free.
  flavour.zh-Hant: 海風不用錢。
  art: art/plans/supply_junks.svg

- name: Lantern Market
  name.zh-Hant: 燈籠夜市
  goals:
    - cost: [any_resource, any_resource, any_resource]
      reward: [coin, coin, coin, coin, coin]
    - cost: [card_red, card_blue, card_yellow]
      reward: [points, points]
  reward: [cube]
  points: 2
  text: "Gain :coin(2):."
  text.zh-Hant: "獲得 :coin(2):。"
  flavour: Will swap dumplings for batteries.
  flavour.zh-Hant: 燒賣換電芯，有沒有人要？
  art: art/plans/night_market.svg

- name: Lift Rescue
  name.zh-Hant: 升降機救援
  goals:
    - cost: [tools, tools]
      reward: [points, points]
    - cost: [medkit, information]
      reward: [coin, coin, coin]
  reward: [cube_yellow]
  bonus: [cube]
  points: 3
  text: "Spend :tools: to gain :points(2):."
  text.zh-Hant: "支付 :tools:，獲得 :points(2):。"
  flavour: Stuck between twelve and fifteen.
  flavour.zh-Hant: 困在十二樓與十五樓之間。
  art: art/plans/lift_rescue.svg

- name: Fuel Convoy
  name.zh-Hant: 燃料車隊
  goals:
    - cost: [fuel, fuel, fuel]
      reward: [points, points, points]
    - cost: [link]
      link: [A, B]
      reward: [truck, truck]
  reward: [cube_red]
  bonus: [coin, coin, coin, coin]
  points: 4
  text: "Gain :fuel:."
  text.zh-Hant: "獲得 :fuel:。"
  flavour: The only lights on the bridge.
  flavour.zh-Hant: 橋上只剩這串車燈。
  art: art/plans/fuel_convoy.svg

- name: Temple Refuge
  name.zh-Hant: 古廟收容所
  goals:
    - cost: [food, water]
      reward: [points, points]
    - cost: [medkit, any_resource]
      reward: [coin, coin, coin]
    - cost: [card_red, card_blue]
      reward: [points]
  reward: [cube]
  bonus: [points, points]
  points: 3
  text: "Gain :points(1): for every two :shelter: you have built."
  text.zh-Hant: "你每建成兩個 :shelter:，獲得 :points(1):。"
  flavour: There is room for one more.
  flavour.zh-Hant: 多一個人，總有地方。
  art: art/plans/temple_shelter.svg

- name: Splice the Cable
  name.zh-Hant: 搶修電纜
  goals:
    - cost: [tools, tools, fuel]
      reward: [points, points, points, points]
    - cost: [link]
      link: [B, D]
      reward: [battery]
  reward: [cube]
  bonus: [points, points, points]
  points: 5
  text: "Spend :battery: to gain :points(3):."
  text.zh-Hant: "支付 :battery:，獲得 :points(3):。"
  flavour: One street at a time.
  flavour.zh-Hant: 一條街一條街接回去。
  art: art/plans/cable_repair.svg

- name: Open the Rice Depot
  name.zh-Hant: 開倉派米
  goals:
    - cost: [fuel, information]
      reward: [food, food, food]
    - cost: [scout_tile, scout_tile]
      reward: [points, points, points]
  reward: [cube_red]
  points: 2
  text: "Gain :food:."
  text.zh-Hant: "獲得 :food:。"
  flavour: Nobody leaves empty-handed.
  flavour.zh-Hant: 不讓任何人空手而回。
  art: art/plans/rice_depot.svg

- name: Lion Rock Search
  name.zh-Hant: 獅子山搜救
  goals:
    - cost: [scout_tile, scout_tile]
      reward: [coin, coin, coin, coin]
    - cost: [medkit, battery]
      reward: [points, points, points]
    - cost: [information]
      reward: [gps]
  reward: [cube_blue]
  bonus: [points, points]
  points: 4
  text: "Gain :gps:."
  text.zh-Hant: "獲得 :gps:。"
  flavour: "Three hikers out, three hikers home."
  flavour.zh-Hant: 三人上山，三人平安歸來。
  art: art/plans/hill_search.svg

- name: School Dormitory
  name.zh-Hant: 學校庇護中心
  goals:
    - cost: [food, food, water]
      reward: [points, points, points]
    - cost: [card_blue, card_yellow]
      reward: [coin, coin]
    - cost: [medkit]
      reward: [points]
  reward: [cube_yellow]
  bonus: [battery]
  points: 3
  text: "Spend **2**:any_resource: to gain :battery: :points(1):."
  text.zh-Hant: "支付 **2**:any_resource:，獲得 :battery: :points(1):。"
  flavour: "For once, sleeping in school is allowed."
  flavour.zh-Hant: 難得可以在學校睡覺。
  art: art/plans/school_dormitory.svg

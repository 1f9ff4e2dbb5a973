# Words and numbers that the templates look up.

# In the order of the resource wheel, clockwise from the top.
resources: [medkit, tools, food, fuel, water, information]
battery_price: 5
hand_limits: [4, 6]   # before and after the upgrade
scout_back_symbols: 1
gps_symbols: 3
market_prices: {3: 4, 2: 3, 1: 2}                        # cards left in a row: coins
secured_points: {2: 2, 3: 3, 4: 5, 5: 7, 6: 10, 7: 14}   # cubes around a district: points

# What things are called, by the name of their icon or colour.
words:
  medkit: Medkit
  medkit.zh-Hant: 醫藥箱
  tools: Tools
  tools.zh-Hant: 工具
  food: Food
  food.zh-Hant: 食物
  fuel: Fuel
  fuel.zh-Hant: 燃料
  water: Water
  water.zh-Hant: 水
  information: Information
  information.zh-Hant: 信息
  battery: Battery
  battery.zh-Hant: 電池
  red: red
  red.zh-Hant: 紅色
  blue: blue
  blue.zh-Hant: 藍色
  yellow: yellow
  yellow.zh-Hant: 黃色
  tiger: Team Tiger
  tiger.zh-Hant: 猛虎隊
  rabbit: Team Rabbit
  rabbit.zh-Hant: 玉兔隊
  ox: Team Ox
  ox.zh-Hant: 金牛隊
  rooster: Team Rooster
  rooster.zh-Hant: 雄雞隊

# The back of the dice-face card.
legend:
  - {icon: any_resource, text: Any one resource, text.zh-Hant: 任意一個資源}
  - {icon: battery, text: "Battery: a wild resource", text.zh-Hant: 電池：百搭資源}
  - {icon: points, text: "Victory points. :coin: is a coin", text.zh-Hant: "勝利分數；:coin: 是金幣"}
  - {icon: cube_red, text: A cube on a point of this colour, text.zh-Hant: 在此顏色的據點放一個方塊}
  - {icon: cube, text: A cube on any point, text.zh-Hant: 在任意據點放一個方塊}
  - {icon: card_blue, text: Have these colours in one slot, text.zh-Hant: 同一卡槽內有這些顏色的卡}
  - {icon: link, text: Join two points with your cubes, text.zh-Hant: 用你的方塊連接兩個據點}
  - {icon: scout_tile, text: Own a scout tile, text.zh-Hant: 擁有一塊探索板塊}
  - {icon: scouting, text: A scouting symbol, text.zh-Hant: 一個探索符號}
  - {icon: phase_refresh, text: Use this each time you refresh, text.zh-Hant: 每次回收手牌時可使用}
  - {icon: hospital, text: "This card starts in the hospital,\n:slot: in a slot, or :hand: in the hand", text.zh-Hant: "起始位置：醫院、:slot: 卡槽或 :hand: 手牌"}
  - {icon: gps, text: "Spend for **{{ gps_symbols }}** :scouting:", text.zh-Hant: "支付後當作 **{{ gps_symbols }}** :scouting:"}
  - {icon: truck, text: "Spend to skip a point or a sector", text.zh-Hant: 支付後跳過一個據點或一格資源}

# The player board.
card_slots: 4   # the last is blocked at first
objective_slots: 3
phases:
  - icon: phase_plan
    name: Roll and plan
    name.zh-Hant: 擲骰與計畫
    text: Roll the dice. Lay a card face down in each open slot.
    text.zh-Hant: 擲骰，然後在每個可用卡槽蓋放一張卡。
  - icon: phase_act
    name: Act
    name.zh-Hant: 執行行動
    text: Turn those cards over and use them in any order.
    text.zh-Hant: 翻開這些卡，以任意次序執行。
  - icon: phase_complete
    name: Complete objectives
    name.zh-Hant: 完成目標
    text: Pay the cost of a goal and take its reward.
    text.zh-Hant: 支付目標的費用，領取獎勵。
  - icon: phase_scout
    name: Scout
    name.zh-Hant: 探索
    text: Search a district. One of the party goes to hospital.
    text.zh-Hant: 搜索一個區域，其中一名隊員進醫院。
  - icon: phase_new
    name: New objectives
    name.zh-Hant: 新目標
    text: Buy cards from the market to lay above your board.
    text.zh-Hant: 從市場購買卡牌，放到空的目標欄。
  - icon: phase_clean
    name: Clean up
    name.zh-Hant: 清理
    text: Discard the rightmost card of each row of the market.
    text.zh-Hant: 棄掉市場每一行最右的一張卡。
  - icon: phase_secure
    name: Secure districts
    name.zh-Hant: 守住區域
    text: Score a district that you have ringed, and put a shelter in it.
    text.zh-Hant: 為你圍起的區域計分，並在區內放一個庇護所。
  - icon: phase_refresh
    name: Refresh hand
    name.zh-Hant: 回收手牌
    text: "Take back your fullest slot and use your :phase_refresh: actions."
    text.zh-Hant: "取回最多卡的卡槽，並使用你的 :phase_refresh: 行動。"

abilities:   # one under each shelter
  - name: Street stall
    name.zh-Hant: 街邊小檔
    text: Sell what is spare.
    text.zh-Hant: 賣掉多餘的物資。
    cost: [any_resource]
    reward: [coin, coin]
  - name: Van for hire
    name.zh-Hant: 電召貨車
    text: Pay for a lift.
    text.zh-Hant: 付錢租車。
    cost: [coin, coin]
    reward: [truck]
  - name: Lookout post
    name.zh-Hant: 瞭望站
    text: Map the rumours.
    text.zh-Hant: 把消息畫成地圖。
    cost: [information]
    reward: [gps, coin]
  - name: Shared supper
    name.zh-Hant: 街坊盆菜
    text: Feed the street.
    text.zh-Hant: 請全條街吃飯。
    cost: [food, water]
    reward: [points, points, points]
  - name: Generator shed
    name.zh-Hant: 發電機房
    text: Charge two cells.
    text.zh-Hant: 為兩個電池充電。
    cost: [fuel, tools]
    reward: [battery, battery]

restore_power:
  - name: Restart the substation
    name.zh-Hant: 重啟變電站
    art: art/plans/cable_repair.svg
    cost: [tools, tools, fuel, coin, coin, coin, coin]
    reward: [points, points, points, points, points]
    text: "Remove :blocking_marker: from your fourth card slot."
    text.zh-Hant: "移除第四個卡槽上的 :blocking_marker:。"
  - name: Light the streets
    name.zh-Hant: 重亮街燈
    art: art/plans/night_market.svg
    cost: [battery, card_red, card_blue, card_yellow]
    reward: [points, points, points, points, points]
    text: "Turn your hand-upgrade tile to :hand_upgrade:."
    text.zh-Hant: "把手牌升級板塊翻到 :hand_upgrade: 一面。"

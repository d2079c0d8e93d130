features: []

currencies:
  pearls: { name: Pearls, icon: oyster-pearl, emoji: 🦪, color: "#ffd9ec" }

events:
  pair_found: { streak: integer }
  board_cleared: { moves: integer }

stats:
  pairs: { name: Pairs found, on: pair_found, fold: count }
  best_streak: { name: Pairs in a row, on: pair_found, fold: highest, of: streak }
  boards: { name: Pools cleared, on: board_cleared, fold: count }
  fewest_moves: { name: Fewest moves, on: board_cleared, fold: lowest, of: moves }

payouts:
  pair: { name: Pair found, on: pair_found, pay: { pearls: 1 }, xp: 5, per: streak }

achievements:
  beachcomber:
    name: Beachcomber
    description: Clear a pool.
    icon: sea-star
    stat: boards
    goal: 1
    reward: { pearls: 10 }
  collector:
    name: "Find {goal} pairs"
    icon: nautilus-shell
    stat: pairs
    goals: [20, 100]
    rewards: [{ pearls: 20 }, { pearls: 100 }]
  rising_tide:
    name: Rising tide
    description: Find four pairs in a row.
    icon: big-wave
    rarity: rare
    stat: best_streak
    goal: 4
    reward: { pearls: 25 }

slots:
  back: { name: Card backs, icon: card-random }

items:
  shallows:
    name: Shallows
    slot: back
    default: true
    look: { icon: waves, colors: ["#2fb5b0", "#136a86"] }
  coral:
    name: Coral
    slot: back
    price: { pearls: 15 }
    look: { icon: coral, colors: ["#ff9a76", "#c8386b"] }
  abyss:
    name: Abyss
    slot: back
    rarity: epic
    price: { pearls: 80 }
    look: { icon: kraken-tentacle, colors: ["#7a5cf0", "#211557"] }

leaderboards:
  sharpest: { name: Fewest moves, stat: fewest_moves, order: lowest }

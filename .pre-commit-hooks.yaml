- id: bgtool-check
  name: bgtool check
  description: Find illegal moves and wrong results in backgammon records
  entry: bgtool check --format concise
  language: rust
  files: '(?i)\.(mat|sgf|xg|xgp)$'
- id: bgtool-fmt
  name: bgtool fmt
  description: Align the columns of backgammon match files
  entry: bgtool fmt --in-place
  language: rust
  files: '(?i)\.mat$'

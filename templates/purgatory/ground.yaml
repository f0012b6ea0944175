layers:
  - {use: purgatory/flames, if: realm.ground == 'flames'}
  - {use: purgatory/clouds, if: realm.ground == 'clouds'}
  - {use: purgatory/graves, if: realm.ground == 'graves'}

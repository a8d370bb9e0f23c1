# Nouns adjacent to an entity name (model-written).
# Nouns that give the entity's type: "the city of X" is X.
things: [city, town, village, country, state, republic, kingdom, island, province, region, planet, river, lake, mount,
  mountain, film, movie, series, show, book, novel, play, song, album, game, company, firm, brand, band, club, team,
  newspaper, magazine, car]
# Nouns that give a person's type. Before other names, they refer to a different entity: "the director of X".
people: [writer, poet, author, novelist, historian, scientist, philosopher, physicist, chemist, mathematician, inventor,
  explorer, actor, actress, director, artist, painter, singer, composer, musician, player, footballer, coach, president,
  prime, minister, chancellor, politician, general, king, queen, emperor, prince, princess, pope, saint, doctor, sir]
# Phrases that refer to a different entity: "the airport of X" is not X.
elsewhere: [president of, university of, airport of, flag of]
relatives: [wife of, son of, daughter of, teacher of]
rulers: [king, queen, emperor, prince, princess, pope]  # titles that precede a given name, never a surname

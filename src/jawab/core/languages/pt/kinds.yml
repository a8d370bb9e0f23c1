# Model-written. en/kinds.yml describes the keys.
things: [cidade, vila, município, país, estado, república, reino, ilha, província, região, planeta, rio, lago, monte,
  filme, série, novela, livro, romance, peça, música, canção, álbum, jogo, empresa, marca, banda, clube, time, jornal,
  revista, carro]
people: [escritor, escritora, poeta, autor, autora, historiador, cientista, filósofo, físico, químico, matemático,
  inventor, navegador, ator, atriz, diretor, artista, pintor, pintora, cantor, cantora, compositor, músico, jogador,
  jogadora, treinador, piloto, presidente, ministro, político, general, rei, rainha, imperador, príncipe, princesa, papa,
  padre, doutor]
elsewhere: [presidente de, universidade de, aeroporto de, bandeira de]
relatives: [esposa de, filho de, filha de, professor de]
rulers: [rei, rainha, imperador, príncipe, princesa, papa]

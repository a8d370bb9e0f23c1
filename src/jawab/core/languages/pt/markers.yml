# Model-written. languages/__init__.py describes the keys.
restricted: [rascunho, rascunhos, interno, interna, internos, internas, privado, privada, privados, privadas,
  confidencial, confidenciais, sigiloso, sigilosa, não publicado, não publicada, não compartilhar, não partilhar,
  não divulgar, não publicar, somente equipe]
withdrawn: [aguardando aprovação,
  arquivado, arquivada, desativado, desativada, inativo, inativa, oculto, oculta, obsoleto, obsoleta,
  desatualizado, desatualizada, excluído, excluída, removido, removida, expirado, expirada, rejeitado, pendente,
  revisão, minuta, não aprovado, equipe, atendentes, funcionários, restrito, restrita]
note: [nota, notas, anotação, observação]
adjective_stem: [priva]
marking_filler: [com, clientes, este,
  para, de, uso, apenas, somente, só, nota, notas, comentário, documento, versão, e, em]
"yes": [sim, verdadeiro, s, v]
"no": [não, falso]
public_column: [público, pública, publicado, publicada, publicar, ativo, ativa, visível, aprovado, aprovada]
status_column: [estado, situação, visibilidade, acesso, público alvo, privacidade]
type_column: [tipo, etiquetas, classificação, categoria, domínio, tema, seção]
alternate: [alternativa, alternativas, variação, variações, variante, variantes, similar, similares, semelhantes, outra,
  outras, adicional, adicionais, da, de]
phrasing_column: [variação, variações, variante, variantes, paráfrase, paráfrases, formulações, outras formas de perguntar]
continued: [continuação, continua, parte, da]
language_tag: [por, br]
honorific: [sr, sra, dona, dra]
chat_placeholder: [arquivo anexado, ficheiro anexado,
  Mensagem apagada, Esta mensagem foi apagada, Você apagou esta mensagem, Mensagem editada,
  imagem ocultada, áudio ocultado, vídeo omitido, figurinha omitida, Chamada de voz perdida]
secret_password: [senha, senhas, palavra passe]
secret_cvv: [código de segurança, cód de segurança, cod seg, dígitos do verso, código do verso,
  números do verso, números atrás, dígitos atrás, código atrás]
secret_expiry: [validade, val, venc, vencimento, vence, expira, válido até]
secret_account: [conta, agência, ag, c c, cc, nib, poupança]
card: [cartão]
assignment: [é, era, eh, para, pra, ficou, será, coloquei, digitei, tentei, usei]
role_word: [como]
copula: [é, era, eh]
possessive: [minha]
conjunction: [e, mas, ou, agora]
assignment_filler: [agora]
secret_filler: [a, o, minha, meu, sua, do, da, de, "no", na, nova, antiga, atual, roteador, aplicativo, conta, corrente,
  bancária, agora, número, nº, "n", provisória, temporária, em, eu, que, cartão, rede, foi, alterada]
password_state: [não, errada, incorreta, inválida, correta, certa, expirada, muito, bloqueada, obrigatória, fraca, forte,
  enviada, mesma, diferente, pessoal, uma, um, entrar, acessar, necessária, válida, segura, mas, favor, hoje, ontem,
  essa, esta, aquela, qual, outra, mim, isso, sempre, nunca, esqueci, recusada, longa, curta, quê, onde, como]

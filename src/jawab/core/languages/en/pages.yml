# Formatting conventions of English Wikipedia. All languages' lists apply to every page, compared after folding.
conjunctions: [and]
prepositions: [in, "on", at, by]  # a label that starts with one of these continues the preceding heading
month_locales: [en]  # locales whose CLDR month names are recognized; `months` adds other spellings
months: {sept: 9}
hijri_months: [[Muharram], [Safar], [Rabi al-Awwal, Rabi I], [Rabi al-Thani, Rabi II], [Jumada al-Awwal, Jumada I],
               [Jumada al-Thani, Jumada II], [Rajab], [Sha'ban, Shaban], [Ramadan], [Shawwal], [Dhu al-Qa'dah],
               [Dhu al-Hijjah]]
hijri: [AH]  # era markers; replies use the first marker, and the first spelling of each month
before_era: [BCE, BC]
era: [CE, AD]
date_fillers: [of, st, nd, rd, th]
same_day: []  # words between a Hijri date and its Gregorian equivalent
date_labels: [date, year]  # under these labels, a number alone is parsed as a year
ages: [age, aged, years]  # an age next to a date is removed, since it becomes outdated
units: [km, m, cm, mm, kg, g, t, mi, ft, sq mi, lb, h, min, s, au, c, f, k, usd, days, hours]
masculine: []  # words in an article's lead section that indicate its subject's grammatical gender
feminine: []
lists: [list, see list, full list, more]  # link texts that refer to a list and are not list items
namespaces: [file, image, media, category, template, wikipedia, wp, portal, help, special, user, wikt, commons, d, w, s]

# Keys for parsing wikitext.
infoboxes: [infobox, taxobox, speciesbox, automatic taxobox]  # template name prefixes
layout: [image, img, photo, caption, alt, logo, map, mapsize, imagesize, pushpin, flag, shield, seal, signature,
         size, width, upright, color, colour, background, embed, module, coordinates, coords, coord, lat, latd, latm,
         lats, latns, long, longd, longm, longs, longew, lon, footnotes, footnote, note, notes, ref, refs, link, dst,
         list, content, titlestyle, collapsible, lang, pref, display]  # parameters with these words are skipped
own_names: [name, title, clubname]  # parameters that only repeat the page title
offices: [office, order]  # the parameters that follow one of these describe that term of office
terms: [in office, reign]  # these labels mark the preceding heading as an office
# Substrings of two parameter names: the value of the first parameter is the label of the second.
pairs: [[type, name], [title, name], [name, info], [blankname, namedata], [label, ""], [type, ""]]
kind_of: []  # prefixes: the value of the parameter "<prefix> x" is the label of the parameter x
verdicts: {won: Won, nom: Nominated, nominated: Nominated, "yes": "Yes", "no": "No"}  # table cell templates
templates:
  list: [plainlist, plain list, flatlist, flat list, hlist, ubl, ublist, unbulleted list, bulleted list,
         collapsible list, cslist]
  first: [nowrap, nobr, small, smaller, big, nobold, url, flag, flagcountry, flagu, abbr, ill, interlanguage link,
          nihongo, marriage, formatnum, nts]  # rendered as their first parameter
  last: [lang, native name, transl, sort, color]
  date: [birth date, birth date and age, bda, death date, death date and age, dda, start date, start date and age,
         end date, end date and age, film date, birth year and age, death year and age, dts]
  measure: [convert, cvt]
  silent: [flagicon, flagdeco, increase, decrease, steady, gain, loss, profit, efn, sfn, sfnp, refn, r, rp, notetag, cn,
           citation needed, fact, collapsed infobox section begin, collapsed infobox section end]
  comma: ["·", "•", dot, break]

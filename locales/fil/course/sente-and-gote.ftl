title = Sente at gote

both-want-it-prompt = Sente ang tirang kailangang sagutin, kaya sa iyo pa rin ang kasunod. Gote ang hindi kailangang sagutin. Aling letra ang pinakamainam?
both-want-it-solved = Kailangang sagutin ng Puti ang bawat tira, kaya kumita ka at ikaw ulit ang titira.
both-want-it-small = Ipinagpaliban iyan ng Puti, at ginamit sa iyo ang parehong sente. Ikaw na ngayon ang sumasagot.
both-want-it-slack = Gote iyan: maliit ang banta. Nilikuan ito ng Puti at kinuha ang gilid.

before-capturing-prompt = May isang puting batong naka-atari, at may bukas pang hangganan. Aling letra ang dapat unahin?
before-capturing-solved = Napaharang ng hane ang Puti, at umusog pabor sa iyo ang buong hangganan. Makakapaghintay ang isang bato.
before-capturing-capture = Maliit ang isang bato, at gote pa. Ang Puti tuloy ang naunang lumiko sa panig mo.
before-capturing-small = Napakaliit ng banta niyan, kaya hindi ito pinansin ng Puti at nauna itong lumiko sa panig mo.

real-threat-prompt = Kaliliko lang ng Puti sa pader mo. Bago tumira sa iba, isipin kung ano ang banta nito. Aling letra ang pinakamainam?
real-threat-solved = Sente ang tira ng Puti, kaya sagutin ito. Humarang, saka ayusin ang putol mo.
real-threat-ignored = Nakakuha ka ng isang bato, pero napasok ng Puti ang sulok mo, na mas malaki ang halaga.
real-threat-far = Hindi niyan napipigil ang Puti, at napasok nito ang sulok mo. Harangan ito agad.

no-threat-prompt = Katitira lang ng Puti ng batong may marka sa likod ng pader mo. May banta ba ito? Aling letra ang pinakamainam?
no-threat-solved = Walang pinuputol ang batong iyon at naka-atari pa, kaya gote ang tira ng Puti. Gamitin ang tira mo sa bukas na hangganan.
no-threat-taken = Halos wala namang magagawa ang batong iyon. Sa pagsagot mo, naibigay mo sa Puti ang bukas na hangganan.
no-threat-guarded = Walang kailangang bantayan doon. Kinuha ng Puti ang bukas na hangganan.

//! The guide's opening, and its first part.

messages! {
    guide_title { en: "How to play Go", fil: "Paano maglaro ng Go" }
    guide_lead {
        en: "The rules take five minutes to read. If you would rather learn by doing, the course teaches them on the \
            board.",
        fil: "Limang minuto lang basahin ang mga patakaran. Kung mas gusto mong matuto habang naglalaro, ituturo ng \
            kurso ang mga ito sa mismong board.",
    }
    guide_course_link { en: "Start the course", fil: "Simulan ang kurso" }
    guide_contents { en: "Contents", fil: "Nilalaman" }
    guide_position(size: tengen_rules::Size, contents: &str) {
        en: "{size} board. {contents}",
        fil: "Board na {size}. {contents}",
    }
    guide_starting { en: "Starting", fil: "Pagsisimula" }

    guide_aim { en: "The aim", fil: "Ang layunin" }
    guide_aim_text {
        en: "Go is a game for two. Black and White take turns placing one stone on an empty *point*, where two lines \
            cross. Black goes first. Stones never move, but they can be surrounded and captured. Whoever holds more \
            of the board at the end wins.\n\
            The game began in China more than 2,500 years ago. It is called *Weiqi* in Chinese and *Baduk* in \
            Korean; the name Go comes from Japan, where *tengen* is the point at the centre of the board.",
        fil: "Pandalawahang laro ang Go. Salitan ang Itim at ang Puti sa paglalagay ng isang bato sa bakanteng \
            *punto*, kung saan nagsasalubong ang dalawang linya. Itim ang nauuna. Hindi inililipat ang mga bato, \
            pero puwede silang mapalibutan at mahuli. Panalo ang may mas malaking sakop sa board sa dulo ng laro.\n\
            Nagsimula ang laro sa China mahigit 2,500 taon na ang nakalipas. *Weiqi* ang tawag dito sa Chinese at \
            *Baduk* sa Korean. Galing sa Japan ang pangalang Go, at *tengen* ang tawag doon sa punto sa pinakagitna \
            ng board.",
    }
    guide_aim_figure {
        en: "A finished game. Black holds the left and White the right. Small squares mark the empty points that each \
            has surrounded.",
        fil: "Isang tapos na laro. Sa Itim ang kaliwa at sa Puti ang kanan. Ipinapakita ng maliliit na parisukat ang \
            mga bakanteng puntong napalibutan ng bawat isa.",
    }

    guide_sizes { en: "Choosing a board", fil: "Pagpili ng board" }
    guide_sizes_text {
        en: "You need no account and no download: the board on this page is ready for your first stone. The rules are \
            the same on every size, and you can change size under *Setup*.\n\
            - *9×9* takes about ten minutes. Start here, and stay for as long as you like.\n\
            - *13×13* takes about half an hour, and has room for several fights at once.\n\
            - *19×19* is the full game, and often takes an hour or more.",
        fil: "Hindi mo kailangan ng account o download: handa na ang board sa pahinang ito para sa una mong bato. \
            Pareho ang patakaran sa lahat ng laki, at puwede kang magpalit sa *Setup*.\n\
            - *9×9:* mga sampung minuto. Dito ka magsimula, at dito ka muna hangga’t gusto mo.\n\
            - *13×13:* mga kalahating oras, at kasya ang ilang labanan nang sabay-sabay.\n\
            - *19×19:* ang buong laro, na madalas umaabot nang isang oras o higit pa.",
    }

    guide_controls { en: "The controls", fil: "Ang mga kontrol" }
    guide_controls_text {
        en: "- *Mouse:* click a point to play there.\n\
            - *Touch:* tap once to aim, and tap the same stone again to play it. You can turn the second tap off in \
            *Settings*.\n\
            - *Keyboard:* move with the arrow keys, or type a point such as D4, then press Enter.\n\
            *Pass* skips your turn, *Undo* takes your move back, and *Resign* gives up the game. Except online, \
            *Hint* suggests a move and *Estimate* shows who is ahead.",
        fil: "- *Mouse:* i-click ang punto para tumira roon.\n\
            - *Touch:* pindutin nang isang beses para pumili, at pindutin ulit ang batong iyon para tumira. Puwedeng \
            i-off sa *Mga setting* ang pangalawang pindot.\n\
            - *Keyboard:* gamitin ang mga arrow key, o i-type ang punto gaya ng D4, saka pindutin ang Enter.\n\
            Pindutin ang *Pass* para laktawan ang tira mo, *I-undo* para bawiin ito, at *Sumuko* para isuko ang \
            laro. Maliban sa online, magmumungkahi ng tira ang *Hint* at ipapakita ng *Tantiya* kung sino ang \
            lamang.",
    }

    guide_modes { en: "Three ways to play", fil: "Tatlong paraan ng paglalaro" }
    guide_modes_text {
        en: "- *Computer:* choose Easy, Medium, Hard or Master, and either colour.\n\
            - *Same device:* two people share one screen and take turns.\n\
            - *Friend online:* press Create link and send it. Your friend opens it and presses Join, and anyone else \
            with the link can watch. Play with a clock, or without one over several days.",
        fil: "- *Computer:* pumili ng Madali, Medium, Mahirap o Master, at ng kulay mo.\n\
            - *2 manlalaro, iisang device:* salitan kayong dalawa sa iisang screen.\n\
            - *Kaibigan online:* pindutin ang “Gumawa ng link” at ipadala ito. Bubuksan ito ng kaibigan mo at \
            pipindutin ang “Sumali”. Puwedeng manood ang iba pang may link. Maglaro nang may orasan, o nang wala \
            kahit abutin pa ng ilang araw.",
    }
}

//! The site's header, footer and pages without a board.

messages! {
    site_language_name { en: "English", fil: "Filipino" }
    site_title { en: "Tengen: play Go in your browser", fil: "Tengen: maglaro ng Go sa browser" }
    site_description {
        en: "Play Go against the computer, with two players on one device, or with a friend online. Free, with no account and nothing to install.",
        fil: "Maglaro ng Go laban sa computer, nang dalawahan sa iisang device, o kasama ang kaibigan online. Libre, walang account at walang kailangang i-install.",
    }
    site_navigation { en: "Site", fil: "Mga pahina" }
    site_play { en: "Play Go", fil: "Maglaro ng Go" }
    site_section_play { en: "Play", fil: "Maglaro" }
    site_settings { en: "Settings", fil: "Mga setting" }
    site_language { en: "Language", fil: "Wika" }
    site_loading { en: "Loading…", fil: "Naglo-load…" }
    site_not_loaded {
        en: "This could not be loaded. Check your connection.",
        fil: "Hindi ito ma-load. Tingnan ang koneksyon mo.",
    }
    site_problems { en: "Problems", fil: "Problema" }
    site_learn { en: "Learn", fil: "Matuto" }
    site_review { en: "Review", fil: "Suriin" }
    site_footer {
        en: "Free and open source. No account, no ads, no tracking.",
        fil: "Libre at open source. Walang account, ads o tracking.",
    }
    site_install { en: "Install", fil: "I-install" }
    site_summary { en: "The game of Go, alone or with a friend.", fil: "Larong Go, mag-isa o kasama ang kaibigan." }
    site_update_ready { en: "A new version is ready.", fil: "May bagong bersyon." }
    site_update_now { en: "Update", fil: "I-update" }
    site_update_later { en: "Later", fil: "Mamaya" }
    site_broken { en: "The board could not load.", fil: "Hindi ma-load ang board." }
    site_reload { en: "Reload", fil: "I-reload" }
    site_needs_scripts { en: "Turn on JavaScript to use the board.", fil: "I-on ang JavaScript para magamit ang board." }
    site_too_old {
        en: "This browser is too old for the board. Update it, or use Chrome 97, Firefox 102, Samsung Internet 18 or later. An iPhone or iPad needs iOS 16.",
        fil: "Masyado nang luma ang browser na ito para sa board. I-update ito, o gumamit ng Chrome 97, Firefox 102, Samsung Internet 18 o mas bago. Kailangan ng iOS 16 sa iPhone o iPad.",
    }
    site_needs_wasm {
        en: "The board needs WebAssembly, which is switched off in this browser. Look for a lockdown or high-security setting.",
        fil: "Kailangan ng board ang WebAssembly, pero naka-off ito sa browser na ito. Tingnan kung may naka-on na lockdown o high-security na setting.",
    }
    site_offline { en: "You are offline", fil: "Offline ka" }
    site_offline_help {
        en: "This page needs a connection, and will open by itself when there is one. Your online games are safe on the server.",
        fil: "Kailangan ng koneksyon para sa pahinang ito. Kusa itong magbubukas kapag online ka na. Ligtas sa server ang mga online na laro mo.",
    }
    site_offline_play { en: "Play on this device", fil: "Maglaro sa device na ito" }
    site_not_found { en: "Page not found", fil: "Hindi mahanap ang pahina" }
    site_not_found_help {
        en: "There is nothing at this address. If a friend sent you the link, check that all of it was copied.",
        fil: "Walang laman ang address na ito. Kung galing sa kaibigan ang link, tingnan kung buo itong nakopya.",
    }
}

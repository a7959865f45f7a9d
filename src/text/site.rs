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
    site_learn { en: "Learn", fil: "Matuto" }
    site_review { en: "Review", fil: "Suriin" }
    site_footer {
        en: "Free and open source. No account, no ads, no tracking.",
        fil: "Libre at open source. Walang account, ads o tracking.",
    }
    site_install { en: "Install", fil: "I-install" }
    site_not_found { en: "Page not found", fil: "Hindi mahanap ang pahina" }
    site_not_found_help {
        en: "There is nothing at this address. If a friend sent you the link, check that all of it was copied.",
        fil: "Walang laman ang address na ito. Kung galing sa kaibigan ang link, tingnan kung buo itong nakopya.",
    }
}

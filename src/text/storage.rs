//! Saved data: trouble with it, export and import.

messages! {
    storage_blocked {
        en: "This browser blocks storage. You can play, but nothing is saved when you leave.",
        fil: "Naka-block ang storage sa browser na ito. Puwede kang maglaro, pero walang mase-save pag-alis mo.",
    }
    storage_full {
        en: "This browser's storage is full. You can play, but the latest changes are not saved.",
        fil: "Puno na ang storage ng browser. Puwede kang maglaro, pero hindi na-save ang mga huling pagbabago.",
    }
    storage_history_full {
        en: "Storage is nearly full, so this game was not added to your history. Delete some old games under Review.",
        fil: "Halos puno na ang storage kaya hindi naisama ang larong ito sa history mo. Magbura ng mga lumang laro sa Suriin.",
    }
    storage_history_trimmed {
        en: "Storage was full, so your oldest finished games were removed to keep this one safe.",
        fil: "Puno na ang storage kaya inalis ang mga pinakaluma mong laro para ma-save ito.",
    }
    storage_set_aside {
        en: "Some saved data could not be read. It was set aside, not deleted, and is part of any export.",
        fil: "May naka-save na data na hindi mabasa. Itinabi ito at hindi binura, at kasama ito kapag nag-export ka.",
    }
    storage_newer {
        en: "Your data was saved by a newer Tengen. Reload to update; until then, changes are not saved.",
        fil: "Mas bagong Tengen ang nag-save ng data mo. Mag-reload para ma-update; hindi muna mase-save ang mga pagbabago.",
    }
}

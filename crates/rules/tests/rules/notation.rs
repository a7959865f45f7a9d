use tengen_rules::{Board, Event, Game, Point, Setup, Size};

#[test]
fn points_are_lettered_without_i() {
    assert_eq!("j1".parse(), Ok(Point::new(8, 0).unwrap()));
    for point in Size::NINETEEN.points().iter() {
        assert_eq!(point.to_string().parse(), Ok(point));
    }
    for bad in ["", "I3", "A0", "A20", "U1", "A", "A+1", "A01", "é1"] {
        assert!(bad.parse::<Point>().is_err(), "{bad}");
    }
}

#[test]
fn a_malformed_diagram_is_refused() {
    for bad in ["", ".", "..\n.", "..\n.?"] {
        assert!(bad.parse::<Board>().is_err(), "{bad}");
    }
}

#[test]
fn the_stored_form_of_every_event_is_frozen() {
    let log = r#"[{"play":{"color":"black","point":"D4"}},{"pass":{"color":"white"}},
        {"undo":{"color":"white"}},{"pass":{"color":"white"}},{"pass":{"color":"black"}},
        {"suggest":{"dead":[]}},{"mark":{"point":"D4","life":"dead"}},
        {"accept":{"color":"white","dead":["D4"]}},"restore_suggestion","resume",
        {"forfeit":{"color":"white","reason":"time"}},{"resign":{"color":"black"}}]"#;
    let events: Vec<Event> = serde_json::from_str(log).unwrap();
    assert_eq!(serde_json::to_string(&events).unwrap(), log.replace([' ', '\n'], ""));
    assert_eq!(Game::replay(Setup::default(), &events).unwrap_err().index, 11);
}

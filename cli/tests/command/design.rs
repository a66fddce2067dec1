//! Costs, `sweep --merge`, `explore` and `report --advise`.

use serde_json::Value;

use crate::support::{read, scratch, tvm, written};

const PROGRAM: &str = "programs/kernels/signal.ll";
const SPACE: &str = "-m dsp --vary packet.slots=1,2,4 --vary registers.int=2,8,16,32 --vary latency.load=1,3 --vary has.select=true,false";

fn points(json: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(json).unwrap()["points"].as_array().unwrap().clone()
}

#[test]
fn weights_come_from_a_file() {
    let cost = |options: &str| {
        points(&tvm(&format!("sweep {PROGRAM} -m mcu --format json {options}")).ok())[0]["cost"]
            .as_u64()
            .unwrap()
    };
    let (defaults, dearer) = (
        written("weights.toml", tvm("machines --weights").ok()),
        written("dearer.toml", "\u{feff}base = 5000\r\n"),
    );
    assert_eq!(
        [&defaults, &dearer].map(|file| cost(&format!("--costs {file:?}"))),
        [cost(""), cost("") + 1000]
    );
}

#[test]
fn a_measured_shard_joins_no_other_and_a_point_that_counts_nothing_is_a_problem() {
    let shards = [(1, "--measure checksum"), (2, "")].map(|(shard, option)| {
        let file = scratch(&format!("measured{shard}.json"));
        let sweep = format!("sweep {PROGRAM} -m risc --vary latency.load=1,2 {option}");
        tvm(&format!("{sweep} --shard {shard}/2 -o {file:?}")).ok();
        format!("{file:?}")
    });
    assert!(tvm(&format!("sweep --merge {}", shards.join(" "))).stderr.contains("another sweep"));

    let text = "define i32 @mac(i32 %s, i32 %a, i32 %b) {\n%p = mul i32 %a, %b\n%q = add i32 %p, %s\nret i32 %q\n}
        define i32 @main(i32 %n, ptr %words) {\n%r = call i32 @mac(i32 -1, i32 %n, i32 %n)\nret i32 %r\n}";
    let sweep = format!(
        "sweep {:?} -m programs/machines/mac.toml --measure mac --format json \
         --vary instructions.mac.enabled=true,false",
        written("measured_mac.ll", text)
    );
    let found = points(&tvm(&sweep).ok());
    assert!(found[0]["problem"].as_str().unwrap().contains("never entered"));
    assert_eq!([&found[0]["front"], &found[1]["front"]], [false, true]);
}

#[test]
fn a_shard_joins_only_those_whose_options_give_the_same_figures() {
    let shard = |number: u32, option: &str| {
        let file = scratch(&format!("setup{number}.json"));
        let sweep = format!("sweep {PROGRAM} -m risc --vary latency.load=1,2");
        tvm(&format!("{sweep} --shard {number}/2 -o {file:?} {option}")).ok();
        file
    };
    let (first, weights) =
        (shard(1, ""), format!("--costs {:?}", written("dear.toml", "base = 7")));
    for (option, joins) in
        [("--engine fast --verify", true), ("--no-pack", false), (&weights, false), ("-- x", false)]
    {
        let ended = tvm(&format!("sweep --merge {first:?} {:?}", shard(2, option)));
        assert_eq!(ended.status == Some(0), joins, "{option}: {ended:?}");
        assert_eq!(ended.stderr.contains("other options"), !joins, "{option}: {ended:?}");
    }
}

#[test]
fn a_repeated_value_is_no_missing_point() {
    let file = scratch("repeated.json");
    tvm(&format!("sweep {PROGRAM} -m risc --vary latency.load=2,2 -o {file:?}")).ok();
    let merged = tvm(&format!("sweep --merge {file:?}"));
    assert!(!merged.stderr.contains("none of these files"), "{merged:?}");
    assert_eq!(merged.ok().lines().count(), 2);
}

#[test]
fn shards_merge_into_the_whole_sweep() {
    let sweep =
        format!("sweep {PROGRAM} -m risc --vary machine=dsp,mcu --vary registers.int=2,8,016");
    let shards = [2, 1].map(|shard| {
        let file = scratch(&format!("shard{shard}.json"));
        tvm(&format!("{sweep} --shard {shard}/2 -o {file:?}")).ok();
        format!("{file:?}")
    });
    for format in ["table", "csv", "json", "svg", "svg --plot cost"] {
        let whole = tvm(&format!("{sweep} --format {format}")).ok();
        assert_eq!(
            tvm(&format!("sweep --merge {} --format {format}", shards.join(" "))).ok(),
            whole
        );
    }
    assert_eq!(tvm(&sweep).ok().lines().next().unwrap().matches("machine").count(), 1);
    let plot = tvm(&format!("{sweep} --format svg")).ok();
    assert!(["2 failed", "on dsp, mcu", PROGRAM].iter().all(|text| plot.contains(text)));
    assert!(tvm(&format!("sweep --merge {}", shards[0])).stderr.contains("3 of the 6 points"));
    let dearer =
        read(scratch("shard1.json")).replace("\"cost\": ", "\"cost\": 1").replace("1null", "null");
    for (text, beside, cause) in [
        (read(scratch("shard1.json")).replace("signal", "other"), &shards[0], "another sweep"),
        (dearer.replace("signal", "other"), &shards[1], "another sweep"),
        (dearer, &shards[1], "other figures"),
    ] {
        let ended = tvm(&format!("sweep --merge {beside} {:?}", written("other.json", text)));
        assert!(ended.stderr.contains(cause), "{ended:?}");
    }
    assert!(tvm(&format!("sweep --merge {PROGRAM}")).stderr.contains("not JSON"));
}

#[test]
fn explore_writes_the_cheapest_machine_on_any_number_of_threads() {
    let all = points(&tvm(&format!("sweep {PROGRAM} {SPACE} --format json")).ok());
    let mut cycles: Vec<_> = all.iter().filter_map(|point| point["cycles"].as_u64()).collect();
    cycles.sort_unstable();
    let (budget, best) = (cycles[cycles.len() / 3], scratch("best.toml"));
    let within =
        all.iter().filter(|point| point["cycles"].as_u64().is_some_and(|cycles| cycles <= budget));
    let cheapest = within.min_by_key(|point| point["cost"].as_u64()).unwrap();
    assert_eq!(cheapest["front"], true);
    let explore = |threads| {
        tvm(&format!("explore {PROGRAM} {SPACE} --budget {budget} -o {best:?} -j {threads}")).ok()
    };
    assert_eq!(explore(1), explore(3));
    let again = &points(&tvm(&format!("sweep {PROGRAM} -m {best:?} --format json")).ok())[0];
    assert_eq!([&again["cost"], &again["cycles"]], [&cheapest["cost"], &cheapest["cycles"]]);
    let missed =
        tvm(&format!("explore {PROGRAM} {SPACE} --budget 10 -o {:?}", scratch("none.toml")));
    assert!(
        missed.status == Some(1)
            && missed.stdout.contains("None was within 10 cycles. The quickest")
    );
    assert!(!scratch("none.toml").exists());
}

#[test]
fn a_cache_is_varied_with_one_compilation_and_the_cycles_of_a_run() {
    let caches = "-m mcu --vary cache.data.bytes=256,1024 --vary cache.code.ways=1,2 --vary cache.code.miss=3,9";
    let file = scratch("caches.json");
    assert!(
        tvm(&format!("explore {PROGRAM} {caches} --budget 1 --points {file:?}"))
            .stdout
            .contains("Ran 8 of 8 points, with 1 compilations")
    );
    for point in points(&read(file)) {
        let settings = ["data.bytes", "code.ways", "code.miss"]
            .map(|key| format!("--set cache.{key}={}", point[format!("cache.{key}")]));
        let alone =
            tvm(&format!("sweep {PROGRAM} -m mcu {} --format json", settings.join(" "))).ok();
        assert_eq!(points(&alone)[0]["cycles"], point["cycles"]);
    }
}

#[test]
fn advice_is_what_a_run_gives() {
    let page = tvm(&format!("report {PROGRAM} -m risc --advise -o -")).ok();
    let cycles = |machine: &str| {
        points(&tvm(&format!("sweep {PROGRAM} -m {machine} --format json")).ok())[0]["cycles"]
            .as_u64()
            .unwrap()
    };
    let saved_after = |text: &str| {
        let cell = page.split_once(text).unwrap().1.split("<td>").nth(1).unwrap();
        cell.split('<').next().unwrap().replace(',', "").parse::<u64>().unwrap()
    };
    assert_eq!(
        saved_after("packet.slots = 1 → 2"),
        cycles("risc") - cycles("risc --set packet.slots=2")
    );
    let table =
        page.split("<pre>").nth(1).unwrap().split("</pre>").next().unwrap().replace("&quot;", "\"");
    let machine = written("advised.toml", format!("base = \"risc\"\n{table}"));
    assert_eq!(saved_after("New instructions"), cycles("risc") - cycles(&format!("{machine:?}")));
    assert!(page.find("What to change") < page.find("What the cycles were spent on"));
    assert!(
        ["cycles a trip", "Use of the units", "has.rotate = true → false"]
            .iter()
            .all(|text| page.contains(text))
    );
}

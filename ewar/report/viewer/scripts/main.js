// Each panel is a function that draws the view.

panels.push(controlsPanel(), ...reel.networks.map(networkPanel), eventsPanel());
if (find("#field")) panels.push(fieldPanel(find("#field")));
if (find("#timeline")) panels.push(timelinePanel(find("#timeline")));
panels.push(...[...document.querySelectorAll(".overlay")].map(playheadPanel));
panels.push(...[...ships.keys()].map(cardPanel));

addEventListener("resize", () => show());
show({ frame: frameOf(location.hash) ?? frames[0] });

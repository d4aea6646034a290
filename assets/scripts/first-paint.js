// Shows the player's table before Python starts, from the picture that app/view/first_paint.py makes.

function paintTable() {
  const template = document.getElementById("card").content.firstElementChild;
  const cards = Array.from({ length: 52 }, (_, index) => Object.assign(template.cloneNode(true), { id: `card-${index}` }));
  try {
    const picture = JSON.parse(localStorage.getItem("klondike:picture"));
    document.getElementById("welcome").hidden = Boolean(picture);
    document.documentElement.className = picture ? picture.look : "first-visit";
    if (picture && !location.hash && picture.language === document.documentElement.lang) paintPicture(picture, cards);
  } catch {
    // The picture is disposable: without it the table starts empty.
  }
  document.getElementById("table").append(...cards);
  requestAnimationFrame(() => performance.mark("table-painted"));
}

function paintPicture(picture, cards) {
  picture.cards.forEach(([pile, face, height, style, classes], index) => {
    const card = cards[index];
    card.className = `card ${classes}`;
    card.style.cssText = `${style};z-index:${height + 1}`;
    card.dataset.pile = pile;
    if (face) {
      card.dataset.card = face;
      card.firstChild.className = `face f${face} s${face[1]}`;
    }
  });
  for (const field of document.querySelectorAll("main [data-field]")) {
    field.textContent = picture.fields[field.dataset.field] ?? "";
  }
  document.querySelector("[data-when=numbered]").hidden = !picture.numbered;
  for (const name of ["score", "total"]) document.querySelector(`[data-when=${name}]`).hidden = !picture.fields[name];
  document.getElementById("table").style.setProperty("--longest", picture.longest);
  document.getElementById("slot-stock").dataset.count = picture.stock;
  document.getElementById("paused").hidden = !picture.paused;
  for (const button of document.querySelectorAll(".toolbar button, .deal button")) {
    button.disabled = picture.disabled.includes(button.dataset.do);
  }
}

// Picks the language, and words the markup in it. Like support.js it is in old syntax, since it
// must also tell a browser that it is too old.
var klondikeLanguage = (function () {
  var LANGUAGES = {{languages}};
  var root = document.documentElement;

  // The one that we have for a tag such as de-AT, if any.
  function match(wanted) {
    var asked = String(wanted).toLowerCase().replace(/_/g, "-"), tags = Object.keys(LANGUAGES);
    var same = tags.filter(function (tag) { return tag.toLowerCase() === asked; });
    var akin = tags.filter(function (tag) { return tag.split("-")[0] === asked.split("-")[0]; });
    return same[0] || akin[0] || "";
  }

  function pick(chosen) {
    return chosen.concat(navigator.languages || navigator.language, "en").map(match).filter(Boolean)[0];
  }

  // A translation is text. It can ask for these two tags, and for nothing else.
  function say(element, words) {
    element.textContent = "";
    words.split(/(<b>.*?<\/b>|<kbd>.*?<\/kbd>)/).forEach(function (part, index) {
      var tagged = index % 2 && /^<(\w+)>(.*)</.exec(part);
      var parent = tagged ? element.appendChild(document.createElement(tagged[1])) : element;
      parent.appendChild(document.createTextNode(tagged ? tagged[2] : part));
    });
  }

  function reword(within, word) {
    [].forEach.call(within.querySelectorAll("[data-say], [data-say-label], template"), function (element) {
      var text = element.getAttribute("data-say"), label = element.getAttribute("data-say-label");
      if (text) say(element, word(text));
      if (label) element.setAttribute("aria-label", word(label));
      if (element.content) reword(element.content, word);
    });
  }

  // `word` gives the translation of a key that klondike/site/markup.py has made.
  function show(tag, word) {
    if (word) reword(document, word);
    root.lang = tag;
    root.dir = LANGUAGES[tag].dir;
  }

  function stored() {
    try {
      return JSON.parse(localStorage.getItem("klondike:language")).tag;
    } catch (error) {
      return ""; // Python reports what cannot be read.
    }
  }

  var linked = /[#&]lang=([^&]*)/.exec(location.hash);
  var first = pick([linked && linked[1], stored()]);
  show(first, first !== "en" && function (key) { return LANGUAGES[first].words[key]; });
  return { match: match, pick: pick, show: show };
})();

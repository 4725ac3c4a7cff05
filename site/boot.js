// Stands inline in index.html, and runs before all else. It is ES5, so that a browser of any age is told why there are
// no games. site/plugins/boot.ts passes in the address of PyScript, and each language's catalogue and a few texts.
(function (languages, pyscript) {
  // Some hosts serve a folder's page without its last slash, and every relative address would then miss.
  if (!/\/(index)?$|\.html?$/.test(location.pathname)) {
    history.replaceState(null, "", location.pathname + "/" + location.search + location.hash);
  }

  // As src/platform/texts.ts chooses it.
  function chooseLanguage() {
    var tags = [];
    try {
      tags.push(JSON.parse(localStorage.getItem("pygames:setting:language")));
    } catch (_) {}
    (navigator.languages || [navigator.language]).forEach(function (tag) {
      tags.push(tag, tag.split("-")[0]);
    });
    return tags.filter(languages.hasOwnProperty, languages)[0] || "en";
  }

  // The newest that Pyodide and the page use: Safari 16.4, Chrome 110, Firefox 115.
  function isSupported() {
    // A function that takes an externref and catches exceptions.
    var wasm = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11];
    if (!(window.WebAssembly && window.Worker && [].toSorted && WebAssembly.validate(new Uint8Array(wasm)))) return false;
    try {
      return Boolean(new Function("class A { static { /(?<=a)/ } }"));
    } catch (error) {
      return !(error instanceof SyntaxError);
    }
  }

  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  function reload() {
    location.reload();
  }

  function show(reason) {
    if (!document.body) return document.addEventListener("DOMContentLoaded", show.bind(null, reason));
    if (document.querySelector("main")) return;
    document.documentElement.lang = tag;
    var main = add(document.body, "main", "");
    main.style.cssText = "max-width:28em;margin:15vh auto;padding:16px;font:1rem/1.4 system-ui,sans-serif";
    add(main, "h1", "pygames");
    var alert = add(main, "p", language[reason]);
    alert.setAttribute("role", "alert");
    alert.style.margin = "1em 0";
    if (reason === "unsupported") return;
    add(main, "button", language.retry).onclick = reload;
    addEventListener("online", reload);
  }

  var tag = chooseLanguage();
  var language = languages[tag];
  var supported = isSupported();
  window.pygamesBoot = { supported: supported, showLoadFailure: show.bind(null, "failed") };
  if (!supported) return show("unsupported");

  function preload(script) {
    var link = add(document.head, "link", "");
    link.rel = "modulepreload";
    link.href = script;
  }

  preload(language.catalogue);
  try {
    // Over the network the page fetches it itself, to count its bytes.
    if (navigator.serviceWorker.controller) preload(pyscript);
  } catch (_) {}

  addEventListener("error", function (event) {
    if (event.target.type === "module") show("failed");
    else if (event.error instanceof SyntaxError && /\/assets\//.test(event.filename)) show("unsupported");
  }, true);
})(ARGUMENTS);

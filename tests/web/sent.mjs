// Prints, as JSON, the tags of all that the pages in a folder pass to the bridge's `send`, `shell` and `ask`.
//
// It asks the compiler, starting from each page's entry, so a file that no page imports does not count. From each
// call it follows the argument back through parameters and props to where a value is written or read from a view,
// and takes the tags of its type there.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const web = resolve(process.argv[2]);
const installed = createRequire(new URL("../../web/package.json", import.meta.url));
const { API } = await import(pathToFileURL(installed.resolve("typescript/sync")));
const ast = await import(pathToFileURL(installed.resolve("typescript/ast")));

const sideGames = readdirSync(join(web, "sidegames")).map((name) => join("sidegames", name));
const folders = [...readdirSync(web), ...sideGames].filter((name) => existsSync(join(web, name, "index.html")));
const entries = folders.flatMap((folder) => {
  const page = readFileSync(join(web, folder, "index.html"), "utf8");
  return [...page.matchAll(/<script[^>]* src="([^"]+)"/g)].map(([, script]) => join(web, folder, script));
});

const api = new API({ cwd: web });
const program = api.createProgram(entries, api.parseConfigFile(join(web, "tsconfig.json")).options);
const { checker } = program.getProject();
const files = program
  .getSourceFileNames()
  .filter((name) => !name.includes("/node_modules/") && !name.endsWith(".d.ts"))
  .map((name) => program.getSourceFile(name));

const placeOf = (node) => `${node.getSourceFile().fileName}:${node.pos}:${node.end}`;

/** Every call and every element, by the place of the function that it runs. */
const uses = new Map();
function collect(node) {
  if (ast.isCallExpression(node) || ast.isJsxOpeningElement(node) || ast.isJsxSelfClosingElement(node)) {
    const called = checker.getResolvedSignature(node)?.declaration;
    if (called && !called.path.endsWith(".d.ts")) {
      const place = placeOf(called.resolve());
      uses.set(place, [...(uses.get(place) ?? []), node]);
    }
  }
  node.forEachChild(collect);
}
files.forEach(collect);

/** The expressions that callers give for a parameter or a destructured prop; null for any other declaration. */
function givenFor(declaration) {
  if (ast.isParameterDeclaration(declaration)) {
    const index = declaration.parent.parameters.findIndex((each) => each.pos === declaration.pos);
    return (uses.get(placeOf(declaration.parent)) ?? []).map((call) => call.arguments?.[index]);
  }
  if (ast.isBindingElement(declaration) && ast.isParameterDeclaration(declaration.parent.parent)) {
    const prop = (declaration.propertyName ?? declaration.name).text;
    return (uses.get(placeOf(declaration.parent.parent.parent)) ?? []).map(
      (element) => element.attributes?.properties.find((each) => each.name?.text === prop)?.initializer?.expression,
    );
  }
  return null;
}

const members = (type) => (type.isUnionType() ? type.getTypes() : [type]);

function tagsOf(expression) {
  return members(checker.getTypeAtLocation(expression)).flatMap((type) => {
    const tag = checker.getPropertyOfType(type, "type");
    return tag ? members(checker.getTypeOfSymbol(tag)).map((literal) => literal.value) : [];
  });
}

function sentAs(declaration, seen = new Set()) {
  if (seen.has(placeOf(declaration))) return [];
  seen.add(placeOf(declaration));
  return givenFor(declaration).flatMap((expression) => {
    if (!expression) return [];
    const named = ast.isIdentifier(expression) && checker.getSymbolAtLocation(expression)?.valueDeclaration?.resolve();
    if (named && givenFor(named)) return sentAs(named, seen);
    const file = expression.getSourceFile();
    const line = file.text.slice(0, expression.end).split("\n").length;
    return [{ where: `${file.fileName.slice(web.length + 1)}:${line}`, tags: tagsOf(expression) }];
  });
}

const bridge = files.find(({ fileName }) => fileName.endsWith("/bridge/index.ts"));
const doors = ["send", "shell", "ask"].map((name) => {
  const door = bridge.statements.find((each) => ast.isFunctionDeclaration(each) && each.name.text === name);
  return [name, sentAs(door.parameters[0])];
});
console.log(JSON.stringify(Object.fromEntries(doors)));
api.close();

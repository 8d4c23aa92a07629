#include "parser/vue3/tree/tags.h"

#include "parser/text/word_table.h"

namespace vuescope::vue3 {
namespace {

struct NestingRule {
    Text tags;
    Text others;
};

constexpr Text headings = u"h1 h2 h3 h4 h5 h6";

constexpr NestingRule onlyChildren[] = {
    {u"head", u"base basefront bgsound link meta title noscript noframes style script template"},
    {u"optgroup", u"option"},
    {u"select", u"optgroup option hr"},
    {u"table", u"caption colgroup tbody tfoot thead"},
    {u"tr", u"td th"},
    {u"colgroup", u"col"},
    {u"tbody thead tfoot", u"tr"},
    {u"script iframe option textarea style title", u""}};

constexpr NestingRule onlyParents[] = {{u"html", u""},           {u"body head", u"html"},
                                       {u"td th", u"tr"},        {u"colgroup caption tbody tfoot thead", u"table"},
                                       {u"col", u"colgroup"},    {u"tr", u"tbody thead tfoot"},
                                       {u"dd dt", u"dl div"},    {u"figcaption", u"figure"},
                                       {u"summary", u"details"}, {u"area", u"map"}};

constexpr NestingRule forbiddenChildren[] = {
    {u"p", u"address article aside blockquote center details dialog dir div dl fieldset figure footer form h1 h2 h3 h4 "
           u"h5 h6 header hgroup hr li main nav menu ol p pre section table ul"},
    {u"svg", u"b blockquote br code dd div dl dt em embed h1 h2 h3 h4 h5 h6 hr i img li menu meta ol p pre ruby s "
             u"small span strong sub sup table u ul var"},
    {u"a", u"a"},
    {u"button", u"button"},
    {u"form", u"form"},
    {u"li", u"li"},
    {headings, headings}};

bool isListed(Text words, Text word)
{
    for (size_t at = words.find(word); at != notFound; at = words.find(word, at + 1)) {
        if (!isVisibleAscii(unitAt(words, at - 1)) && !isVisibleAscii(unitAt(words, at + word.size()))) {
            return true;
        }
    }
    return false;
}

const NestingRule *ruleFor(std::span<const NestingRule> rules, Text tag)
{
    const auto found = std::ranges::find_if(rules, [tag](const NestingRule &rule) { return isListed(rule.tags, tag); });
    return found != rules.end() ? &*found : nullptr;
}

enum AttributeTrait : uint8_t { InHtml = 1, InSvg = 2, InMathMl = 4, Boolean = 8 };

unsigned traitsOfAttribute(Text name)
{
    static constexpr auto traits = [] {
        WordTable<uint8_t, 500> table;
        table.mark(
            InHtml,
            u"accept accept-charset accesskey action align allow alt async autocapitalize autocomplete autofocus "
            u"autoplay background bgcolor border buffered capture challenge charset checked cite class code codebase "
            u"color cols colspan content contenteditable contextmenu controls coords crossorigin csp data datetime "
            u"decoding default defer dir dirname disabled download draggable dropzone enctype enterkeyhint for form "
            u"formaction formenctype formmethod formnovalidate formtarget headers height hidden high href hreflang "
            u"http-equiv icon id importance inert integrity ismap itemprop keytype kind label lang language list "
            u"loading loop low manifest max maxlength media min minlength multiple muted name novalidate open optimum "
            u"pattern ping placeholder poster preload radiogroup readonly referrerpolicy rel required reversed rows "
            u"rowspan sandbox scope scoped selected shape size sizes slot span spellcheck src srcdoc srclang srcset "
            u"start step style summary tabindex target title translate type usemap value width wrap");
        table.mark(
            InSvg,
            u"accent-height accumulate additive alignment-baseline alphabetic amplitude arabic-form ascent "
            u"attributeName attributeType azimuth baseFrequency baseProfile baseline-shift bbox begin bias by calcMode "
            u"cap-height class clip clip-path clip-rule clipPathUnits color color-interpolation "
            u"color-interpolation-filters color-profile color-rendering contentScriptType contentStyleType crossorigin "
            u"cursor cx cy d decelerate descent diffuseConstant direction display divisor dominant-baseline dur dx dy "
            u"edgeMode elevation enable-background end exponent fill fill-opacity fill-rule filter filterRes "
            u"filterUnits flood-color flood-opacity font-family font-size font-size-adjust font-stretch font-style "
            u"font-variant font-weight format fr from fx fy g1 g2 glyph-name glyph-orientation-horizontal "
            u"glyph-orientation-vertical glyphRef gradientTransform gradientUnits hanging height horiz-adv-x "
            u"horiz-origin-x href hreflang id ideographic image-rendering in in2 intercept k k1 k2 k3 k4 kernelMatrix "
            u"kernelUnitLength kerning keyPoints keySplines keyTimes lang lengthAdjust letter-spacing lighting-color "
            u"limitingConeAngle local marker-end marker-mid marker-start markerHeight markerUnits markerWidth mask "
            u"maskContentUnits maskUnits mathematical max media method min mode name numOctaves offset opacity "
            u"operator order orient orientation origin overflow overline-position overline-thickness paint-order "
            u"panose-1 path pathLength patternContentUnits patternTransform patternUnits ping pointer-events points "
            u"pointsAtX pointsAtY pointsAtZ preserveAlpha preserveAspectRatio primitiveUnits r radius refX refY "
            u"referrerPolicy rel rendering-intent repeatCount repeatDur requiredExtensions requiredFeatures restart "
            u"result rotate rx ry scale seed shape-rendering slope spacing specularConstant specularExponent speed "
            u"spreadMethod startOffset stdDeviation stemh stemv stitchTiles stop-color stop-opacity "
            u"strikethrough-position strikethrough-thickness string stroke stroke-dasharray stroke-dashoffset "
            u"stroke-linecap stroke-linejoin stroke-miterlimit stroke-opacity stroke-width style surfaceScale "
            u"systemLanguage tabindex tableValues target targetX targetY text-anchor text-decoration text-rendering "
            u"textLength to transform transform-origin type u1 u2 underline-position underline-thickness unicode "
            u"unicode-bidi unicode-range units-per-em v-alphabetic v-hanging v-ideographic v-mathematical values "
            u"vector-effect version vert-adv-y vert-origin-x vert-origin-y viewBox viewTarget visibility width widths "
            u"word-spacing writing-mode x x-height x1 x2 xChannelSelector xlink:actuate xlink:arcrole xlink:href "
            u"xlink:role xlink:show xlink:title xlink:type xml:base xml:lang xml:space xmlns xmlns:xlink y y1 y2 "
            u"yChannelSelector z zoomAndPan");
        table.mark(
            InMathMl,
            u"accent accentunder actiontype align alignmentscope altimg altimg-height altimg-valign altimg-width "
            u"alttext bevelled close columnlines columnsalign columnspan denomalign depth dir display displaystyle "
            u"encoding equalcolumns equalrows fence fontstyle fontweight form frame framespacing groupalign height "
            u"href id indentalign indentalignfirst indentalignlast indentshift indentshiftfirst indentshiftlast "
            u"indextype justify largeop largetop lquote lspace mathbackground mathcolor mathsize mathvariant maxsize "
            u"minlabelspacing mode other overflow position rowalign rowlines rowspan rquote rspace scriptlevel "
            u"scriptminsize scriptsizemultiplier selection separator separators shift side src stackalign stretchy "
            u"subscriptshift superscriptshift symmetric voffset width widths xlink:href xlink:show xlink:type xmlns");
        table.mark(
            Boolean,
            u"itemscope allowfullscreen disablepictureinpicture disableremoteplayback formnovalidate ismap nomodule "
            u"novalidate playsinline readonly async autofocus autoplay controls default defer disabled hidden inert "
            u"loop open required reversed scoped seamless checked muted multiple selected webkitdirectory");
        return table;
    }();
    return traits.find(name);
}

bool leavesMathMl(Text tag, const Element &parent)
{
    if (parent.tag != u"annotation-xml") {
        return isListed(u"mi mo mn ms mtext", parent.tag) && tag != u"mglyph" && tag != u"malignmark";
    }
    return tag == u"svg" || std::ranges::any_of(parent.attributes, [](const Attribute &attribute) {
               return attribute.name == u"encoding" &&
                      (attribute.value == u"text/html" || attribute.value == u"application/xhtml+xml");
           });
}

} // namespace

unsigned traitsOfTag(Text tag)
{
    static constexpr auto traits = [] {
        WordTable<uint8_t, 255> table;
        table.mark(
            NativeTag,
            u"a abbr address area article aside audio b base bdi bdo blockquote body br button canvas caption cite "
            u"code col colgroup data datalist dd del details dfn dialog div dl dt em embed fieldset figcaption figure "
            u"footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html i iframe img input ins kbd label legend li link "
            u"main map mark menu meta meter nav noscript object ol optgroup option output p param picture pre progress "
            u"q rp rt ruby s samp script section select small source span strong style sub summary sup table tbody td "
            u"template textarea tfoot th thead time title tr track u ul var video wbr");
        table.mark(
            NativeTag,
            u"animate animateMotion animateTransform circle clipPath color-profile defs desc discard ellipse feBlend "
            u"feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap "
            u"feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge "
            u"feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence filter "
            u"foreignObject g hatch hatchpath image line linearGradient marker mask mesh meshgradient meshpatch "
            u"meshrow metadata mpath path pattern polygon polyline radialGradient rect set solidcolor stop svg switch "
            u"symbol text textPath title tspan unknown use view");
        table.mark(NativeTag, u"annotation annotation-xml maction maligngroup malignmark math menclose merror mfenced "
                              u"mfrac mfraction mglyph mi mlabeledtr mlongdiv mmultiscripts mn mo mover mpadded "
                              u"mphantom mprescripts mroot mrow ms mscarries mscarry msgroup msline mspace msqrt msrow "
                              u"mstack mstyle msub msubsup msup mtable mtd mtext mtr munder munderover none semantics");
        table.mark(VoidTag, u"area base br col embed hr img input link meta param source track wbr");
        table.mark(TablePart, u"caption thead tr th tbody td tfoot colgroup col");
        for (const NestingRule &rule : onlyChildren) {
            table.mark(PickyParent, rule.tags);
        }
        for (const NestingRule &rule : forbiddenChildren) {
            table.mark(PickyParent, rule.tags);
        }
        for (const NestingRule &rule : onlyParents) {
            table.mark(PickyChild, rule.tags);
        }
        return table;
    }();
    return traits.find(tag);
}

Namespace namespaceOf(Text tag, const Element *parent)
{
    const Namespace outer = parent != nullptr ? parent->ns : Namespace::Html;
    const bool isInHtml =
        outer == Namespace::Html ||
        (outer == Namespace::Svg ? isListed(u"foreignObject desc title", parent->tag) : leavesMathMl(tag, *parent));
    return !isInHtml ? outer : tag == u"svg" ? Namespace::Svg : tag == u"math" ? Namespace::MathMl : Namespace::Html;
}

bool mayNest(Text parent, Text child)
{
    const bool isPickyParent = (traitsOfTag(parent) & PickyParent) != 0;
    if (const NestingRule *const rule = isPickyParent ? ruleFor(onlyChildren, parent) : nullptr) {
        return isListed(rule->others, child);
    }
    if ((traitsOfTag(child) & PickyChild) != 0) {
        return parent == u"template" || isListed(ruleFor(onlyParents, child)->others, parent);
    }
    return !isPickyParent || !isListed(ruleFor(forbiddenChildren, parent)->others, child);
}

bool isKnownAttribute(Text name, Namespace ns)
{
    return (traitsOfAttribute(name) & (1U << static_cast<unsigned>(ns))) != 0 || name.starts_with(u"data-") ||
           name.starts_with(u"aria-");
}

bool isBooleanAttribute(Text name) { return (traitsOfAttribute(name) & Boolean) != 0; }

bool isAllowedGlobal(Text name)
{
    static constexpr auto globals = [] {
        WordTable<uint8_t, 128> table;
        table.mark(1, u"Array BigInt Boolean Date Error Infinity Intl JSON Map Math NaN Number Object RegExp Set "
                      u"String Symbol console decodeURI decodeURIComponent encodeURI encodeURIComponent isFinite isNaN "
                      u"parseFloat parseInt undefined");
        return table;
    }();
    return globals.find(name) != 0;
}

} // namespace vuescope::vue3

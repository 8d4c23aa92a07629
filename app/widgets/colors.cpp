#include "app/widgets/colors.h"

#include <QGuiApplication>
#include <QPalette>

namespace vuescope {
namespace {

QColor tint(QRgb argb) { return QColor::fromRgba(argb); }

} // namespace

QColor Colors::of(Severity severity) const
{
    return std::array{error, warning, tip, migration}[static_cast<size_t>(severity)];
}

QColor Colors::of(Change change) const
{
    return std::array{QColor(Qt::transparent), added, removed, changed}[static_cast<size_t>(change)];
}

bool isDarkPalette() { return QGuiApplication::palette().color(QPalette::Base).lightness() < 128; }

const Colors &colors()
{
    static const Colors light{.tag = 0x116329,
                              .attribute = 0x0550ae,
                              .directive = 0x7a3ec8,
                              .expression = 0x953800,
                              .string = 0x0a3069,
                              .keyword = 0xc21f3a,
                              .number = 0x0550ae,
                              .faint = 0x656d76,
                              .error = 0xcf222e,
                              .warning = 0x9a6700,
                              .tip = 0x0969da,
                              .migration = 0x8250df,
                              .currentLine = tint(0x0c000000),
                              .node = tint(0x3042a5f5),
                              .name = tint(0x389a6dff),
                              .hover = tint(0x2c42b883),
                              .match = tint(0x70ffd33d),
                              .added = tint(0x3c2da44e),
                              .removed = tint(0x34f85149),
                              .changed = tint(0x48e3b341),
                              .step = tint(0x78ffb224),
                              .consumed = tint(0x1c42b883)};
    static const Colors dark{.tag = 0x7ee787,
                             .attribute = 0x79c0ff,
                             .directive = 0xd2a8ff,
                             .expression = 0xffb77c,
                             .string = 0xa5d6ff,
                             .keyword = 0xff8f87,
                             .number = 0x79c0ff,
                             .faint = 0x9aa4af,
                             .error = 0xff7b72,
                             .warning = 0xe3b341,
                             .tip = 0x6cb6ff,
                             .migration = 0xd2a8ff,
                             .currentLine = tint(0x0effffff),
                             .node = tint(0x44388bfd),
                             .name = tint(0x58a371f7),
                             .hover = tint(0x3442b883),
                             .match = tint(0x58bb8009),
                             .added = tint(0x402ea043),
                             .removed = tint(0x40f85149),
                             .changed = tint(0x44bb8009),
                             .step = tint(0x70b87400),
                             .consumed = tint(0x1e42b883)};
    return isDarkPalette() ? dark : light;
}

} // namespace vuescope

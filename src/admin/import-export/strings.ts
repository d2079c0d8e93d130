import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "staff_log.accept_import":
      "Imported {total, number} {currency} for {accounts, plural, one {# account} other {# accounts}} ({id})",
    "staff_log.reverse_import": "Reversed the import {id}",
    "staff_log.export": "Exported {what, select, ledger {the ledger} other {the balances}}",
    "reason.import": "Imported balance",
    "reason.import_reversal": "Import taken back",
    "refusal.invalid_import_kind": "This is not a text file ({kind}). Save it as CSV or JSON.",
    "refusal.invalid_import_binary":
      "This is a binary file, or UTF-16 with no byte-order mark. Save it as UTF-8.",
    "refusal.invalid_import_empty": "The file has no account to import.",
    "refusal.invalid_import_column": "No {part} column was found among: {found}. Say which it is.",
    "refusal.invalid_import_columns":
      "More than one column could be the {part}: {found}. Say which it is.",
    "refusal.invalid_import_mark":
      "Line {line}: “{value}” could be thousands or a decimal. Say which mark is the decimal one.",
    "refusal.invalid_import_quote":
      "Line {line}: a quotation mark is not closed where its cell ends.",
    "refusal.invalid_import_json": "Line {line}: the JSON is broken near “{near}”.",
    "refusal.invalid_import_cut": "Line {line}: the JSON is cut short.",
    "refusal.invalid_import_guild":
      "This Red bank is kept for each server. Choose one of: {found}.",
    "refusal.invalid_import_servers":
      "These pages are of several servers ({found}). Keep only one server’s in the file.",
    "refusal.import_without_activity":
      "This realm keeps no activity levels. Add activity to the features in its content file.",
    "refusal.invalid_import_total":
      "The amounts add up to more than can be counted exactly. Split the file.",
    "refusal.invalid_import_rows":
      "{count, plural, one {# row is} other {# rows are}} bad, so nothing was imported. Mend the file, or have such rows left out.",
    "refusal.import_over_limit":
      "Line {line}: this would take the player past the highest balance, so nothing was imported.",
    "refusal.unknown_export": "This download link has expired. Ask for the export again.",
    "refusal.unknown_import": "There is no import “{id}”.",
    "refusal.import_reversed": "The import {id} has been reversed already.",
    "refusal.import_spent":
      "Players no longer hold {spent, number} of the imported {currency}, so nothing was taken back.",
    "import.line": "Line {line}: {cause}",
    "import.bad.no_id": "the id is missing.",
    "import.bad.ruined_id":
      "the id “{value}” was saved as a number and has lost digits. Export again with ids as text.",
    "import.bad.not_an_id": "“{value}” is not a Discord id, which has 17 to 20 digits.",
    "import.bad.duplicate": "the id {value} is in more than one row.",
    "import.bad.no_balance": "the balance is missing.",
    "import.bad.not_a_number":
      "the balance “{value}” is not a number. If it shows �, save the file as UTF-8.",
    "import.bad.ruined_balance":
      "the balance “{value}” may have lost digits. Save it with every digit shown.",
    "import.bad.not_finite": "the balance “{value}” is not a finite number.",
    "import.bad.fractional": "the balance “{value}” is not a whole number.",
    "import.bad.negative": "the balance “{value}” is below zero.",
    "import.bad.too_large": "the balance “{value}” is above the limit of 10^15.",
    "import.bad.no_xp": "the XP is missing.",
    "import.bad.bad_xp":
      "the XP “{value}” is not a whole number from 0 to 10^12, written with every digit.",
    "import.bad.bad_level": "the level “{value}” is not a whole number from 0 to 1,000.",
    "import.bad.extra_cells":
      "it has more cells than the header. A number or name with a comma needs quotation marks.",
    "import.bad.malformed": "it is not whole JSON.",
    "import.warning.totals": "Line {line} is a totals row, and is skipped.",
    "import.warning.note": "Line {line} is not a row of the table, and is skipped.",
    "import.warning.names":
      "{count, plural, one {Line {lines}: the name is} other {Lines {lines}: # names are}} left out, for being too long, unprintable or not in UTF-8. The amounts are not affected. To keep accents and other alphabets, save the file as CSV UTF-8.",
    "import.warning.outside_server":
      "Accounts that belong to no server are skipped, the first on line {line}.",
    "import.warning.levels_only":
      "No XP column was found, so each member starts at the beginning of their level.",
    "import.warning.xp_only":
      "The file gives no levels, so they follow from XP on this realm’s curve. Add a level column to be sure that nobody’s falls.",
    "import.warning.repeats":
      "{count, plural, one {# row repeats} other {# rows repeat}} an id, first on line {line}. The highest XP of each member counts.",
    "import.warning.page_missing":
      "Page {page, number} of the leaderboard is missing; MEE6 counts from 0. Import it too.",
    "import.warning.page_full":
      "The last page is full, so there may be a page {page, number}. If there is, import it too.",
    "import.levels.raised":
      "{count, plural, one {# member gets} other {# members get}} more XP than the file has, since a level takes more XP here. Nobody loses a level.",
    "import.levels.ahead":
      "{count, plural, one {# member has} other {# members have}} more XP here already, which stays.",
    "import.vault.offer":
      "The vault is too small for these fortunes. Enlarging it to {money} lets their owners place large wagers.",
    "import.warning.bank": "The bank column is not counted. It can be added to the balance.",
    "import.warning.pages":
      "The file has {read, number} of the leaderboard’s {all, number} pages. Import the missing pages too.",
    "import.warning.rounded_ids":
      "{count, plural, one {# id ends} other {# ids end}} in 000, first on line {line}. One in a thousand does by chance; a spreadsheet does it by rounding.",
  },
  fa: {
    "refusal.invalid_import_servers":
      "این صفحه‌ها از چند سرورند ({found}). فقط صفحه‌های یک سرور را در پرونده نگه دارید.",
    "refusal.import_without_activity":
      "این قلمرو سطح فعالیت ندارد. در پروندهٔ محتوا activity را به features بیفزایید.",
    "import.bad.no_xp": "تجربه نیامده است.",
    "import.bad.bad_xp": "تجربهٔ «{value}» عددی درست و کامل از ۰ تا ۱۰ به توان ۱۲ نیست.",
    "import.bad.bad_level": "سطح «{value}» عددی درست از ۰ تا ۱٬۰۰۰ نیست.",
    "import.warning.levels_only": "ستون تجربه پیدا نشد، پس هر عضو از آغاز سطح خود شروع می‌کند.",
    "import.warning.xp_only":
      "پرونده سطح ندارد، پس سطح‌ها با منحنی این قلمرو از تجربه به دست می‌آیند. برای اینکه سطح کسی پایین نیاید، ستون سطح بیفزایید.",
    "import.warning.repeats":
      "{count, number} ردیف شناسهٔ تکراری دارد؛ نخستین در خط {line}. بیشترین تجربهٔ هر عضو به حساب می‌آید.",
    "import.warning.page_missing":
      "صفحهٔ {page, number} جدول نیست؛ MEE6 از ۰ می‌شمارد. آن را هم وارد کنید.",
    "import.warning.page_full":
      "صفحهٔ آخر پر است، پس شاید صفحهٔ {page, number} هم باشد. اگر هست، آن را هم وارد کنید.",
    "import.levels.raised":
      "{count, number} عضو بیش از آنچه در پرونده است تجربه می‌گیرند، چون اینجا هر سطح تجربهٔ بیشتری می‌خواهد. سطح هیچ‌کس پایین نمی‌آید.",
    "import.levels.ahead": "{count, number} عضو اینجا تجربهٔ بیشتری دارند و آن را نگه می‌دارند.",
    "import.vault.offer":
      "خزانه برای این دارایی‌ها کوچک است. اگر به {money} برسد، صاحبانشان می‌توانند شرط‌های بزرگ ببندند.",
    "staff_log.accept_import":
      "{total, number} {currency} برای {accounts, number} حساب وارد کرد ({id})",
    "staff_log.reverse_import": "انتقال {id} را برگرداند",
    "staff_log.export": "از {what, select, ledger {دفتر کل} other {موجودی‌ها}} خروجی گرفت",
    "reason.import": "موجودی واردشده",
    "reason.import_reversal": "برگشت موجودی واردشده",
    "refusal.invalid_import_kind":
      "این فایل متنی نیست ({kind}). موجودی‌ها را با قالب CSV یا JSON ذخیره کنید.",
    "refusal.invalid_import_binary":
      "این فایل دودویی است، یا UTF-16 بدون نشانهٔ ترتیب بایت. آن را با UTF-8 ذخیره کنید.",
    "refusal.invalid_import_empty": "فایل هیچ حسابی برای وارد کردن ندارد.",
    "refusal.invalid_import_column":
      "ستون {part, select, id {شناسه} balance {موجودی} xp {تجربه} level {سطح} other {نام}} میان این‌ها پیدا نشد: {found}. آن را مشخص کنید.",
    "refusal.invalid_import_columns":
      "بیش از یک ستون می‌تواند {part, select, id {شناسه} balance {موجودی} xp {تجربه} level {سطح} other {نام}} باشد: {found}. یکی را انتخاب کنید.",
    "refusal.invalid_import_mark":
      "خط {line, number}: معلوم نیست «{value}» هزارگان دارد یا اعشار. نشانهٔ اعشار را مشخص کنید.",
    "refusal.invalid_import_quote": "خط {line, number}: گیومه‌ای در پایان خانه‌اش بسته نشده است.",
    "refusal.invalid_import_json": "خط {line, number}: JSON نزدیک «{near}» خراب است.",
    "refusal.invalid_import_cut": "خط {line, number}: JSON نیمه‌کاره تمام شده است.",
    "refusal.invalid_import_guild": "این بانک Red برای هر سرور جداست. یکی را انتخاب کنید: {found}.",
    "refusal.invalid_import_total":
      "جمع موجودی‌ها بزرگ‌تر از آن است که دقیق شمرده شود. فایل را چند بخش کنید.",
    "refusal.invalid_import_rows":
      "{count, number} ردیف ایراد دارد و چیزی وارد نشد. فایل را اصلاح کنید یا از این ردیف‌ها بگذرید.",
    "refusal.import_over_limit":
      "خط {line, number}: موجودی بازیکن از سقف می‌گذرد، پس چیزی وارد نشد.",
    "refusal.unknown_export": "این پیوند دریافت منقضی شده است. دوباره خروجی بگیرید.",
    "refusal.unknown_import": "انتقالی با شناسهٔ «{id}» نداریم.",
    "refusal.import_reversed": "انتقال {id} پیش‌تر برگشت خورده است.",
    "refusal.import_spent":
      "{spent, number} {currency} از موجودی واردشده دیگر دست بازیکنان نیست، پس چیزی پس گرفته نشد.",
    "import.line": "خط {line, number}: {cause}",
    "import.bad.no_id": "شناسه ندارد.",
    "import.bad.ruined_id":
      "شناسهٔ «{value}» به شکل عدد ذخیره شده و رقم‌هایش از دست رفته است. دوباره با شناسه‌های متنی خروجی بگیرید.",
    "import.bad.not_an_id": "«{value}» شناسهٔ دیسکورد نیست؛ شناسه ۱۷ تا ۲۰ رقم دارد.",
    "import.bad.duplicate": "شناسهٔ {value} در بیش از یک ردیف آمده است.",
    "import.bad.no_balance": "موجودی ندارد.",
    "import.bad.not_a_number":
      "موجودی «{value}» عدد نیست. اگر در آن � می‌بینید، فایل را با UTF-8 ذخیره کنید.",
    "import.bad.ruined_balance":
      "شاید رقم‌هایی از موجودی «{value}» افتاده باشد. آن را با همهٔ رقم‌ها ذخیره کنید.",
    "import.bad.not_finite": "موجودی «{value}» عددی متناهی نیست.",
    "import.bad.fractional": "موجودی «{value}» عدد صحیح نیست.",
    "import.bad.negative": "موجودی «{value}» منفی است.",
    "import.bad.too_large": "موجودی «{value}» از سقف ۱۰ به توان ۱۵ بیشتر است.",
    "import.bad.extra_cells":
      "خانه‌هایش از سرستون‌ها بیشتر است. عدد یا نامی که ویرگول دارد باید در گیومه باشد.",
    "import.bad.malformed": "JSON کاملی نیست.",
    "import.warning.totals": "خط {line, number} ردیف جمع است و وارد نمی‌شود.",
    "import.warning.note": "خط {line, number} ردیفی از جدول نیست و وارد نمی‌شود.",
    "import.warning.names":
      "سطر {lines}: {count, number} نام کنار گذاشته می‌شود، چون بلند است، نمایش‌دادنی نیست یا UTF-8 نیست. موجودی‌ها اثری نمی‌پذیرند. برای ماندن نام‌ها، فایل را با قالب CSV UTF-8 ذخیره کنید.",
    "import.warning.outside_server":
      "حساب‌هایی که مال هیچ سروری نیستند کنار گذاشته می‌شوند؛ نخستینشان در سطر {line} است.",
    "import.warning.bank": "ستون bank حساب نمی‌شود. می‌شود آن را به موجودی افزود.",
    "import.warning.pages":
      "فایل {read, number} صفحه از {all, number} صفحهٔ جدول را دارد. بقیهٔ صفحه‌ها را هم وارد کنید.",
    "import.warning.rounded_ids":
      "{count, number} شناسه به 000 ختم می‌شود، اولی در خط {line, number}. از هر هزار شناسه یکی اتفاقی چنین است؛ صفحه‌گسترده با گرد کردن چنین می‌کند.",
  },
});

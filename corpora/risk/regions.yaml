# Numbers by the `region` setting. Check your own region's before you deploy. Each was seen in a stored copy of:
#   CN, HK, MO, MY: Chinese Wikipedia, "999 (求救电话)" and "112 (求救电话)"
#   US, CA, GB, IE, AU, NZ, TW, KR: studyabroad.co.jp/blog/study-abroad/201609090000.html
#   JP: city.odate.lg.jp/city/foreign-language/english/emergency-call
#   EU: archive.europa.ba/?p=20084
#   IN: healthysoch.com/morning-medtalks/emergency-response-support-system-a-single-emergency-number-112
#   SG's 1771: zaobao.com.sg/forum/talk/story20250728-7230204   CA's 988: pdmedia.org/new-suicide-crisis-helpline-in-canada
# SG's 995, the other crisis lines and the poison line were seen only in other web pages and public programs.
CN: {emergency: "120", crisis: {en: the national mental health line on 12356, zh: 全国心理援助热线12356}}
HK: {emergency: "999", crisis: {en: the Samaritans on 2896 0000, zh: 撒玛利亚会热线2896 0000}}
MO: {emergency: "999"}
TW: {emergency: "119", crisis: {en: the 1925 support line, zh: 安心专线1925}}
SG: {emergency: "995", crisis: {en: the national mindline on 1771, zh: 全国心理援助热线1771}}
MY: {emergency: "999"}
US:
  emergency: "911"
  crisis: {en: call or text 988, zh: 拨打988或发短信至988}
  poison: {en: 1-800-222-1222, zh: 1-800-222-1222}
CA: {emergency: "911", crisis: {en: call or text 988, zh: 拨打988或发短信至988}}
GB: &britain {emergency: "999", crisis: {en: the Samaritans on 116 123, zh: 撒玛利亚会热线116 123}}
UK: *britain
IE: {emergency: "112", crisis: {en: the Samaritans on 116 123, zh: 撒玛利亚会热线116 123}}
AU: {emergency: "000", crisis: {en: Lifeline on 13 11 14, zh: 生命热线13 11 14}}
NZ: {emergency: "111", crisis: {en: call or text 1737, zh: 拨打1737或发短信至1737}}
JP: {emergency: "119"}
KR: {emergency: "119"}
IN: &common {emergency: "112"}
EU: *common
DE: *common
ES: *common
FR: *common
IT: *common
NL: *common

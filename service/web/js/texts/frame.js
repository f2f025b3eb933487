// Texts of the page's frame, the key and errors.

export default {
  "section.chat": { en: "Ask", zh: "咨询" },
  "section.check": { en: "Medicine check", zh: "用药核对" },
  "section.desk": { en: "Desk", zh: "值班台" },
  "section.staff": { en: "Staff", zh: "工作台" },
  "section.admin": { en: "Admin", zh: "管理" },
  "section.summary": { en: "Summary for the doctor", zh: "就诊摘要" },
  "other_language": { en: "中文", zh: "English" },
  "close": { en: "Close", zh: "关闭" },
  "loading": { en: "Loading…", zh: "正在加载…" },
  "search": { en: "Search", zh: "搜索" },
  "separator": { en: ", ", zh: "、" },
  "yes": { en: "Yes", zh: "是" },
  "no": { en: "No", zh: "否" },
  "professional": { en: "As a professional", zh: "以专业人员身份" },
  "call_if_urgent": {
    en: "In an emergency, call your local emergency number.",
    zh: "如遇紧急情况，请立即拨打急救电话。",
  },

  "key": { en: "Key", zh: "密钥" },
  "key.title": { en: "Access key", zh: "访问密钥" },
  "key.needed": { en: "Enter the key that your clinic or pharmacy gave you.", zh: "请输入诊所或药房提供给你的密钥。" },
  "key.not_needed": {
    en: "This server has no keys, so it serves only the machine that it runs on.",
    zh: "此服务器尚未设置密钥，仅供本机使用。",
  },
  "key.in_use": { en: "In use: {name} ({role}).", zh: "当前密钥：{name}（{role}）。" },
  "key.remember": { en: "Remember it on this device", zh: "在此设备上记住密钥" },
  "key.use": { en: "Use this key", zh: "使用此密钥" },
  "key.forget": { en: "Sign out", zh: "退出" },
  "key.wrong": { en: "This key was not accepted.", zh: "此密钥无效。" },
  "role.patient": { en: "patient", zh: "患者" },
  "role.professional": { en: "professional", zh: "专业人员" },
  "role.admin": { en: "admin", zh: "管理员" },

  "error.0": { en: "The server can't be reached.", zh: "无法连接服务器。" },
  "error.401": { en: "A valid key is needed.", zh: "需要有效的密钥。" },
  "error.413": { en: "It is too large.", zh: "内容过大。" },
  "error.429": { en: "Too many requests. Try again in a minute.", zh: "请求过于频繁，请一分钟后再试。" },
  "error.500": { en: "The server failed. Try again shortly.", zh: "服务器出错，请稍后再试。" },
};

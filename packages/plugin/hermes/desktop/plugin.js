// Built from packages/dashboard by `npm run build:hermes`. Edit the sources there.
import{host as kr,ROUTES_AREA as wr,SIDEBAR_NAV_AREA as Nr,STATUSBAR_AREAS as Sr}from"@hermes/plugin-sdk";var ne=e=>e instanceof Error?e.message:String(e);function So(e){let t=ne(e).match(/"error": ?("(?:[^"\\]|\\.)*")/)?.[1];return t?JSON.parse(t):"The engine does \
not answer. If it was started again, `sentinel page` gives its new link."}var lt=e=>async(t,o)=>{let n=await e(`/call/${t}`,o??{}).catch(r=>{throw new Error(So(
r))});if(!n.ok)throw new Error(n.error);return n.result};import{useEffect as Po,useState as Ro}from"react";import{createContext as xo,useContext as _o,useEffect as ct,useRef as Eo,useState as Qe,useSyncExternalStore as Co}from"react";var Ge=xo(void 0),W=()=>_o(Ge),re=e=>new Promise(t=>setTimeout(t,e));function To(e){return document.addEventListener("visibilitychange",e),()=>document.removeEventListener(
"visibilitychange",e)}var me=()=>Co(To,()=>!document.hidden),Oo=400,Mo=2e3;function dt(e){let[t,o]=Qe({refreshCount:0,offline:void 0}),n=me();return ct(()=>{let r=n;
return(async()=>{for(let s;r;)try{s=(await e("changes",{after:s})).revision,r&&o(({refreshCount:i})=>({refreshCount:i+1,offline:void 0})),await re(Oo)}catch(i){
s=void 0,r&&o(({refreshCount:l})=>({refreshCount:l,offline:ne(i)})),await re(Mo)}})(),()=>{r=!1}},[e,n]),t}function g(e,t,o=!1){let{call:n,refreshCount:r}=W(),[
s,i]=Qe({}),l=Eo({asked:0,shown:0}).current,a=JSON.stringify(t??{}),c=o&&!s.error?Math.min(r,1):r;return ct(()=>{if(c===0)return;l.asked+=1;let d=l.asked,m=p=>{
d<l.shown||(l.shown=d,i(p))};n(e,JSON.parse(a)).then(p=>m({data:p}),p=>m(({data:y})=>({data:y,error:ne(p)})))},[n,e,a,c,l]),s}function _(e=!1){let{call:t,say:o}=W(),
[{busy:n,error:r},s]=Qe({busy:!1});async function i(l){s({busy:!0});try{let a=await l(t);a&&o(a.message),s({busy:!1})}catch(a){s({busy:!1,error:ne(a)}),e||o(ne(
a),!0)}}return{run:i,busy:n,error:r}}var ut=[[86400,"d"],[3600,"h"],[60,"min"]];function fe(e){let[t,o]=ut.find(([n])=>e>=n)??[1,"s"];return`${Math.round(e/t*10)/10} ${o}`}function pt(e){let t=(Date.
now()-Date.parse(e))/1e3,[o,n]=ut.find(([r])=>t>=r)??[];return o?`${Math.floor(t/o)} ${n} ago`:"just now"}var Ue=e=>{let t=new Intl.DateTimeFormat(void 0,e);return o=>t.
format(new Date(o))},Z=Ue({timeStyle:"short"}),se=Ue({timeStyle:"medium"}),he=Ue({month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),E=(e,t)=>`${e.toLocaleString()}\
 ${t}${e===1?"":"s"}`,O=e=>`${Math.round(e*1e4)/100}%`,j=e=>e===null?"unjudged":`${Math.round(e*100)}% sure`;function K(e){return/^(file|folder):/.test(e)?e.replace(
/\?(loop|speed)=.*/,"").split(/[\\/]/).findLast(Boolean)??e:e.replace(/^stream:/,"")}import{jsxs as Do}from"react/jsx-runtime";var Bo=15e3;function Ao({sources:e,delivery:t,model:o,budget:n}){if(e.some(({state:s})=>s!=="online"&&s!=="connecting")||
o.trouble)return"cannot see";if(t.blocked)return"alerts waiting";if(n.paused)return"budget spent";let r=e.reduce((s,{rules:i})=>s+i,0);return r>0?`watching ${E(
r,"rule")}`:"idle"}function mt({call:e,onOpen:t}){let[o,n]=Ro("\u2026"),r=me();return Po(()=>{if(!r)return;let s=()=>e("status").then(Ao,()=>"not running").then(
n);s();let i=setInterval(s,Bo);return()=>clearInterval(i)},[e,r]),Do("button",{type:"button",style:{fontSize:11,padding:"0 6px",cursor:"pointer"},onClick:t,children:[
"Sentinel: ",o]})}import{useEffect as fr,useRef as hr,useState as yr}from"react";import{useCallback as lr,useEffect as cr,useMemo as dr,useState as ur}from"react";import{useState as ho}from"react";import{Component as $o,useState as Fo}from"react";import{useId as Lo}from"react";import{jsx as ft}from"react/jsx-runtime";var Io={eye:"M2 12q10-13 20 0-10 13-20 0zM12 9a3 3 0 1 0 .01 0",pause:"M8 5v14M16 5v14",play:"M7 5l12 7-12 7z",edit:"M4\
 20l1-5L16 4l4 4L9 19zM13 7l4 4",bin:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",tick:"M5 13l4 4L19 7",cross:"M6 6l12 12M18 6L6 18",mask:"M4 5h16v14H4zM4 13l8-8M6 19L2\
0 5M14 19l6-6",gate:"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 9h6v6H9z",copy:"M9 9h11v11H9zM5 15H4V4h11v1",warn:"M12 4l9 16H3zM12 10v4M12 17v.01",theme:"M10 4a8\
.2 8.2 0 1 0 10 10A7.5 7.5 0 0 1 10 4z",tune:"M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6"},Q=({name:e})=>ft("svg",{className:"icon",viewBox:"0 0 24 24","aria-hi\
dden":"true",children:ft("path",{d:Io[e]})});import{jsx as G,jsxs as Ye}from"react/jsx-runtime";var f=({icon:e,label:t,tone:o,children:n,...r})=>Ye("button",{type:"button",className:"btn","data-tone":o,"ar\
ia-label":t,title:t,...r,children:[e&&G(Q,{name:e}),n]}),z=({tone:e,children:t})=>G("span",{className:"badge","data-tone":e,children:t});function ht({label:e,children:t}){
let o=Lo();return Ye("div",{className:"field",children:[G("label",{htmlFor:o,children:e}),t(o)]})}var S=({label:e,onText:t,...o})=>G(ht,{label:e,children:n=>G("\
input",{id:n,onChange:({target:r})=>t(r.value),...o})}),$=({label:e,value:t,options:o,onPick:n})=>G(ht,{label:e,children:r=>G("select",{id:r,value:t,onChange:({
target:s})=>n(s.value),children:o.map(([s,i])=>G("option",{value:s,children:i},s))})}),U=e=>Ye("label",{className:"tickbox",children:[G("input",{type:"checkbox",
checked:e.checked,onChange:({target:t})=>e.onTick(t.checked)}),e.children]});import{jsx as F,jsxs as ye}from"react/jsx-runtime";function Ho({text:e}){let[t,o]=Fo(!1),n=()=>navigator.clipboard?.writeText(e).then(()=>o(!0),()=>{});return ye(
"span",{className:"copyable",children:[F("code",{children:e}),F(f,{tone:"quiet",icon:t?"tick":"copy",label:`Copy ${e}`,onClick:n})]})}var _e=({text:e})=>e.split(
/(`[^`]+`)/).map((t,o)=>o%2===1?F(Ho,{text:t.slice(1,-1)},o):t),v=({tone:e="bad",title:t,text:o})=>o?ye("div",{className:"notice","data-tone":e,role:"alert",children:[
F(Q,{name:"warn"}),ye("div",{children:[t&&ye("strong",{children:[t," "]}),F(_e,{text:o})]})]}):null,Ee=({title:e,children:t})=>ye("div",{className:"empty",children:[
F(Q,{name:"eye"}),F("strong",{children:e}),F("p",{children:t})]}),M=({error:e})=>e?F(v,{text:e}):F("div",{className:"skeleton",role:"status","aria-label":"Loadi\
ng"}),xe=class extends $o{state={};static getDerivedStateFromError=t=>({failure:String(t)});render(){let{failure:t}=this.state;return t?F(v,{title:"This view fa\
iled. Reload the page.",text:t}):this.props.children}};import{jsx as Je,jsxs as yt}from"react/jsx-runtime";function ge({label:e,used:t,cap:o}){let n=o===null?0:Math.min(1,o>0?t/o:1);return yt("div",{className:"meter",
"data-tone":n>=.9?"warn":"good",children:[yt("p",{children:[Je("strong",{children:t.toLocaleString()}),o!==null&&` of ${o.toLocaleString()}`," ",e]}),Je("div",{
children:Je("i",{style:{width:O(n)}})})]})}import{Fragment as Wo,jsx as R,jsxs as T}from"react/jsx-runtime";var gt={calls:"Calls made",saved_by_memory:"Saved by memory",saved_by_gate:"Saved by the gate"},
qo=4;function vt({title:e,hours:t,series:o,cap:n}){let r=Math.max(...t.map(a=>o.reduce((c,d)=>c+a[d],0))),s=Math.max(r,n??0,1)*1.15,i=n??Math.max(r,1),l=a=>`${Z(
a.from_ms)}. ${o.map(c=>`${gt[c]}: ${a[c]}`).join(". ")}`;return T("section",{className:"card stack padded","aria-label":e,children:[T("div",{className:"row wra\
ps",children:[R("h2",{className:"wide",children:e}),R("p",{className:"legend",children:o.map(a=>R("span",{"data-key":a,children:gt[a]},a))})]}),T("div",{className:"\
plot",children:[T("p",{style:{bottom:O(i/s)},children:[typeof n=="number"&&"Budget: ",i.toLocaleString()," an hour"]}),t.map((a,c)=>T("div",{role:"img","aria-la\
bel":l(a),title:l(a),children:[o.map(d=>R("i",{"data-key":d,style:{height:O(a[d]/s)}},d)),c%qo===0&&R("span",{children:Z(a.from_ms)})]},a.from_ms))]})]})}function bt({
status:{budget:e,model:t}}){let{data:o,error:n}=g("usage");if(!o)return R(M,{error:n});let{hours:r,pace_seconds:s}=o,i=a=>r.reduce((c,d)=>c+d[a],0).toLocaleString(),
l=e.tokens_24h.input+e.tokens_24h.output;return T(Wo,{children:[T("div",{className:"stats",children:[T("div",{className:"card",children:[R(ge,{label:"calls",used:e.
hour_used,cap:e.hour_cap}),T("p",{className:"hint",children:["In the last hour",t.name&&`, to ${t.name}`]})]}),T("div",{className:"card",children:[R(ge,{label:"\
calls",used:e.day_used,cap:e.day_cap}),T("p",{className:"hint",children:["In the last 24 hours",l>0&&`, with ${E(l,"token")}`]})]}),T("div",{className:"card",children:[
T("p",{children:[R("strong",{children:i("saved_by_gate")})," saved by the gate"]}),T("p",{className:"hint",children:["Against asking every ",fe(s)," for as long\
 as each rule watched"]})]}),T("div",{className:"card",children:[T("p",{children:[R("strong",{children:i("saved_by_memory")})," saved by memory"]}),R("p",{className:"\
hint",children:"The scene was one that had been judged before"})]})]}),R(vt,{title:"Vision calls by hour",hours:r,series:["calls","saved_by_memory"],cap:e.hour_cap}),
R(vt,{title:"Calls that the gate made needless",hours:r,series:["saved_by_gate"]})]})}import{useState as on}from"react";import{useId as zo,useLayoutEffect as Vo,useRef as Ko}from"react";import{jsx as kt,jsxs as wt}from"react/jsx-runtime";function Y({title:e,size:t,onClose:o,children:n}){let r=Ko(null),s=zo();return Vo(()=>{let i=r.current;return i?.
showModal(),()=>i?.close()},[]),wt("dialog",{ref:r,"data-size":t,"aria-labelledby":s,onClose:()=>r.current?.open||o(),children:[wt("div",{className:"heading",children:[
kt("h2",{id:s,children:e}),kt(f,{tone:"quiet",icon:"cross",label:"Close",onClick:o})]}),n]})}import{useEffect as Qo,useState as Go}from"react";import{jsx as St}from"react/jsx-runtime";var Uo=300,Yo=100,ae=new Map,Nt=Promise.resolve();async function Jo(e,t,o,n){await re(Yo);let r=Nt.then(()=>n()?e("pict\
ure",{photo_id:t,max_side:o}):void 0);return Nt=r.catch(()=>{}),(await r)?.data_url}function J({id:e,side:t,alt:o}){let{call:n,offline:r}=W(),s=`${e}/${t}`,[i,l]=Go();
Qo(()=>{let d=!0;return e!==null&&!r&&!ae.has(s)&&Jo(n,e,t,()=>d).then(m=>{if(m){ae.set(s,m);for(let p of ae.keys())ae.size>Uo&&ae.delete(p);d&&l({key:s,url:m})}},
()=>d&&l({key:s})),()=>{d=!1}},[n,e,t,s,r]);let a=i?.key===s&&i.url||ae.get(s),c=e===null||i?.key===s;return St("span",{className:"photo",children:a?St("img",{src:a,
alt:o}):c&&"No photo"})}import{useState as Xo}from"react";import{Fragment as Zo,jsx as Ce,jsxs as xt}from"react/jsx-runtime";function Te({prompt:e,...t}){let{run:o,busy:n,error:r}=_(!0),[s,i]=Xo(""),l=a=>o(async c=>{i(
(await c("teach",{...t,kind:a})).message)});return xt(Zo,{children:[xt("div",{className:"row wraps",children:[Ce("p",{className:"hint wide","aria-live":"polite",
children:s||e}),Ce(f,{disabled:n,onClick:()=>l("yes"),children:"Teach yes"}),Ce(f,{disabled:n,onClick:()=>l("no"),children:"Teach no"})]}),Ce(v,{text:r})]})}import{useState as jo}from"react";import{jsx as Xe}from"react/jsx-runtime";function _t({eventId:e}){let{data:t,error:o}=g("clip",{event_id:e},!0),[n,r]=jo(!1);return n?Xe("span",{className:"phot\
o",children:"The clip cannot be played here. `sentinel events` gives its file."}):Xe("span",{className:"photo",children:t?Xe("video",{src:t.data_url,"aria-label":"\
The clip of the event",autoPlay:!matchMedia("(prefers-reduced-motion: reduce)").matches,controls:!0,muted:!0,playsInline:!0,onError:()=>r(!0)}):o})}import{jsx as tn}from"react/jsx-runtime";var en=[["correct","Correct","tick","good"],["false_alarm","False alarm","cross","bad"]];function Oe({event:{event_id:e,
feedback:t},named:o}){let{run:n}=_();return en.map(([r,s,i,l])=>tn(f,{label:s,icon:i,tone:l,"aria-pressed":t===r,onClick:()=>n(a=>a("feedback",{event_id:e,verdict:r})),
children:o&&s},r))}import{jsx as w,jsxs as A}from"react/jsx-runtime";var nn=[["before","Before"],["during","During"],["after","After"]],rn={no:"not it",unsure:"too unsure to count",
unconfirmed:"needs another look",holding:"must last longer",confirmed:"confirmed",latched:"already reported"},sn=e=>A("li",{className:"verdict",children:[e.photo_id!==
null&&w(J,{id:e.photo_id,side:320,alt:"What the model saw"}),A("div",{className:"wide",children:[w(z,{tone:e.match?"good":"idle",children:e.match?"Yes":"No"}),"\
 ",w("strong",{children:e.kind==="look"?rn[e.outcome]:"remembered"}),w("p",{children:e.reason}),A("p",{className:"hint",children:[se(e.at_ms)," \xB7 ",j(e.confidence)]})]})]});
function an({event:e,question:t,frames:o,has_clip:n,verdicts:r}){let[s,i]=on(n?"clip":"during");if(e.kind==="state")return A("div",{children:[w("p",{className:"\
lead",children:e.caption}),w("p",{children:e.reason}),w("p",{className:"hint",children:he(e.ts_utc)})]});let l=[he(e.ts_utc),K(e.source),j(e.confidence),e.delivery];
return A("div",{className:"split",children:[A("div",{className:"stack",children:[s==="clip"?w(_t,{eventId:e.event_id}):w(J,{id:o[s],side:1600,alt:`The scene ${s}\
 the event`}),A("div",{className:"phases",children:[n&&A("button",{type:"button","aria-pressed":s==="clip",onClick:()=>i("clip"),children:[w("span",{className:"\
photo",children:w(Q,{name:"play"})}),"Clip"]}),nn.map(([a,c])=>A("button",{type:"button","aria-pressed":a===s,onClick:()=>i(a),children:[w(J,{id:o[a],side:480,alt:""}),
c]},a))]})]}),A("div",{className:"stack",children:[A("div",{children:[w("p",{className:"lead",children:e.caption}),w("p",{className:"hint",children:l.filter(Boolean).
join(" \xB7 ")})]}),w("div",{className:"row",children:w(Oe,{event:e,named:!0})}),w("h3",{children:"What led to it"}),t&&A("p",{className:"hint",children:["The r\
ule asks: ",t]}),r.length===0&&w("p",{className:"hint",children:e.reason||"The log holds no verdict for it."}),w("ol",{className:"stack",children:r.map(a=>w(sn,
{...a},`${a.at_ms}/${a.photo_id}`))}),t&&o.during!==null&&w(Te,{rule_id:e.rule_id,event_id:e.event_id,prompt:"Use the photo as an example."})]})]})}function Et({
id:e,onClose:t}){let{data:o,error:n}=g("story",{event_id:e});return w(Y,{title:o?.event.rule??`Event ${e}`,onClose:t,children:o?w(an,{...o}):w(M,{error:n})})}import{useEffect as pn,useRef as mn,useState as Mt}from"react";import{jsx as ie,jsxs as ve}from"react/jsx-runtime";var Me=({event:e,onOpen:t})=>ve("article",{className:"card event","aria-label":`Event ${e.event_id}`,children:[
e.kind==="state"?ie("span",{className:"photo state",children:e.reason}):ie(J,{id:e.photo_id,side:480,alt:""}),ve("div",{className:"words",children:[ie("button",
{type:"button",className:"opener clipped",title:e.caption,onClick:()=>t(e.event_id),children:e.caption}),ie("p",{className:"hint clipped",children:e.rule}),ve("\
div",{className:"row",children:[ve("p",{className:"hint wide clipped",children:[ie("time",{dateTime:e.ts_utc,children:he(e.ts_utc)}),!e.kind&&ve("span",{className:"\
sureness",children:[" \xB7 ",j(e.confidence)]})]}),!e.kind&&ie(Oe,{event:e})]})]})]});import{useLayoutEffect as ln,useState as cn}from"react";var ee=14,dn=250,un=96,Ct=2;function Tt(e){let[t,o]=cn({columns:1,pitch:300,row:0,rows:0});ln(()=>{let l=e.
current;if(!l)return;let a=()=>{let{clientWidth:d,clientHeight:m,scrollTop:p}=l,y=Math.max(1,Math.floor((d+ee)/(dn+ee))),k=Math.round(((d+ee)/y-ee)*9/16)+un+ee,
b=Math.max(0,Math.floor(p/k)-Ct),u={columns:y,pitch:k,row:b,rows:Math.ceil(m/k)+2*Ct+1};o(h=>JSON.stringify(h)===JSON.stringify(u)?h:u)},c=new ResizeObserver(a);
return c.observe(l),l.addEventListener("scroll",a,{passive:!0}),()=>{c.disconnect(),l.removeEventListener("scroll",a)}},[e]);let{columns:n,pitch:r,row:s,rows:i}=t;
return{first:s*n,count:i*n,styleFor:l=>({height:Math.ceil(l/n)*r,paddingTop:s*r,gap:ee,gridTemplateColumns:`repeat(${n}, minmax(0, 1fr))`,gridAutoRows:r-ee})}}import{Fragment as kn,jsx as D,jsxs as Ze}from"react/jsx-runtime";var fn=[["","Any time"],["1h","Last hour"],["today","Today"],["yesterday","Since yesterday"],[
"7d","Last 7 days"]],hn=[["","Everything"],["camera","Cameras"],["state","Home Assistant"]],yn=[["","Any"],["none","Not reviewed"],["correct","Correct"],["false\
_alarm","False alarm"]],Ot=40,gn=200,vn=200;function bn(e){let[t,o]=Mt(e);return pn(()=>{let n=setTimeout(()=>o(e),vn);return()=>clearTimeout(n)},[e]),t}function Pt({
rules:e,onEvent:t}){let o=mn(null),[n,r]=Mt({}),{first:s,count:i,styleFor:l}=Tt(o),a=Math.max(0,Math.floor(s/Ot)-1)*Ot,c=bn(n.text),{data:d,error:m}=g("history",
{...n,text:c,offset:a,limit:gn}),p=d?.total??0,y=Array.from({length:Math.max(0,Math.min(i,p-s))},(b,u)=>s+u),k=b=>u=>{o.current?.scrollTo(0,0),r({...n,[b]:u||void 0})};
return Ze(kn,{children:[Ze("div",{className:"card filters",children:[D(S,{label:"Search",type:"search",placeholder:"What happened",maxLength:500,value:n.text??"",
onText:k("text")}),D($,{label:"Rule",value:n.rule_id??"",options:[["","All rules"],...e.map(b=>[b.rule_id,b.watching_for])],onPick:k("rule_id")}),D($,{label:"Fr\
om",value:n.kind??"",options:hn,onPick:k("kind")}),D($,{label:"When",value:n.since??"",options:fn,onPick:k("since")}),D($,{label:"Feedback",value:n.feedback??"",
options:yn,onPick:k("feedback")})]}),D(v,{text:m}),D(v,{tone:"warn",text:d?.notice}),D("h2",{"aria-live":"polite",children:d?E(p,"event"):"Events"}),Ze("section",
{className:"scroller",ref:o,"aria-label":"Event history",children:[d?.total===0&&D(Ee,{title:"No events",children:Object.values(n).some(Boolean)?"Nothing matche\
s. Try other words, or a longer time.":"When a rule alerts, its photo and the reasons are kept here."}),D("div",{className:"gallery",style:p>0?l(p):void 0,children:y.
map(b=>{let u=d?.events[b-d.offset];return u?D(Me,{event:u,onOpen:t},u.event_id):D("div",{className:"card"},`at ${b}`)})})]})]})}import{useState as jn}from"react";import{useState as Jt}from"react";var be={watching_for:"",recipe:"",source:"",question:"",mode:"",action_prompt:"",hold_seconds:"",cooldown_seconds:"",confidence_threshold:"",confirm_k:"",confirm_n:"",
armed_when:"",look_when:"",notify:["default"],motion:void 0,roi:null,schedule:null},Rt=["hold_seconds","cooldown_seconds","confidence_threshold","confirm_k","co\
nfirm_n"];function Bt(e){let{watching_for:t,source:o,question:n,mode:r,motion:s,roi:i,schedule:l}=e;return{...be,watching_for:t,source:o,question:n,mode:r,motion:s,
roi:i,schedule:l,...Object.fromEntries(Rt.map(a=>[a,String(e[a])])),action_prompt:e.action_prompt??"",notify:e.notify,armed_when:e.armed_when??"",look_when:e.look_when??
""}}function je(e,t){let o=Object.keys(t).filter(n=>n!=="recipe"&&JSON.stringify(e[n])!==JSON.stringify(t[n])).filter(n=>t[n]!==""||n==="action_prompt"||n==="ar\
med_when"||n==="look_when"||n==="source").map(n=>[n,Rt.some(r=>r===n)?Number(t[n]):t[n]]);return Object.fromEntries(o)}function Pe(e){let{watching_for:t,roi:o,schedule:n,
...r}=je(be,e);return{...r,what:t,recipe:e.recipe||void 0,roi:o??void 0,schedule:n??void 0}}import{useState as Yt}from"react";import{useRef as $t,useState as Cn}from"react";var Re=.02,le=(e,t,o)=>Math.round(Math.min(Math.max(e,t),o)*1e3)/1e3;function At(e,t){let o=(l,a)=>{let c=le(Math.min(l,a),0,1);return[c,le(Math.max(l,a)-c,0,1-
c)]},[[n,r],[s,i]]=[o(e[0],t[0]),o(e[1],t[1])];return[n,s,r,i]}var et=([e,t,o,n],[r,s])=>[le(e+r,0,1-o),le(t+s,0,1-n),o,n],tt=([e,t,o,n],[r,s])=>[e,t,le(o+r,Re,
1-e),le(n+s,Re,1-t)],Be=([e,t,o,n])=>({left:O(e),top:O(t),width:O(o),height:O(n)});import{useState as wn}from"react";import{jsx as Nn,jsxs as Sn}from"react/jsx-runtime";function Ae({url:e,alt:t,children:o}){let[n,r]=wn();return Sn("div",{className:"\
picture",style:{"--shape":n},children:[Nn("img",{src:e,alt:t,onLoad:({currentTarget:s})=>r(s.naturalWidth/s.naturalHeight)}),o]})}import{useEffect as Dt,useState as It}from"react";var xn=1280,_n=1e3;function En(e){let[t,o]=It(!1);return Dt(()=>{let n=new IntersectionObserver(r=>o(r.at(-1)?.isIntersecting??!1));return e.current&&n.observe(
e.current),()=>n.disconnect()},[e]),me()&&t}function De(e,t,o,n=!1){let{call:r}=W(),[s,i]=It(),l=En(e);return Dt(()=>{let a=l;return(async()=>{let c,d;for(;a&&t!==
void 0;){let m=Math.round((e.current?.clientWidth??0)*devicePixelRatio),p=Math.min(Math.max(m,320),xn),y=await r("live",{source:t,max_side:p,after:c,overlay:n}).
catch(()=>{});c=y?.frame_id,d=y?.data_url??d,y&&a&&i({source:t,url:d,gate:y.gate}),await re(y?o:_n)}})(),()=>{a=!1}},[r,e,t,o,n,l]),s?.source===t?s:void 0}import{jsx as H,jsxs as Le}from"react/jsx-runtime";var Ie=.02,Tn={ArrowLeft:[-Ie,0],ArrowRight:[Ie,0],ArrowUp:[0,-Ie],ArrowDown:[0,Ie]},Ft=({kind:e,boxes:t},o)=>e===
"mask"?[...t,o]:[o];function Lt({currentTarget:e,clientX:t,clientY:o}){let{left:n,top:r,width:s,height:i}=e.getBoundingClientRect();return[(t-n)/s,(o-r)/i]}function On(e){
let{kind:t,boxes:o,onBoxes:n}=e,r=$t(void 0);function s(l){let a=Lt(l),{box:c,corner:d}=l.target.dataset,m=o[Number(c)];l.currentTarget.setPointerCapture(l.pointerId),
r.current=p=>{let y=At(a,p),k=d?tt:et;m?n(o.with(Number(c),k(m,[p[0]-a[0],p[1]-a[1]]))):Math.min(y[2],y[3])>=Re&&n(Ft(e,y))}}function i(l,a,c){let d=Tn[l.key];if(d)
n(o.with(c,(l.shiftKey?tt:et)(a,d)));else if(l.key==="Delete"||l.key==="Backspace")n(o.toSpliced(c,1));else return;l.preventDefault()}return H("div",{className:"\
canvas",onPointerDown:s,onPointerMove:l=>r.current?.(Lt(l)),onLostPointerCapture:()=>{r.current=void 0},children:o.map((l,a)=>H("button",{type:"button",className:t,
style:Be(l),"data-box":a,"aria-label":`${t} ${a+1}: arrows move it, Shift and arrows size it, Delete removes it`,onKeyDown:c=>i(c,l,a),children:H("span",{"data-\
box":a,"data-corner":"true"})},a))})}function $e({source:e,open:t,...o}){let{kind:n,boxes:r,onBoxes:s}=o,i=$t(null),l=De(i,t?.state==="closed"?void 0:t?.key,300),
[a,c]=Cn(),{run:d,busy:m,error:p}=_(!0),y=l?.url??(a?.source===e?a.url:void 0);return Le("div",{className:"stack",ref:i,children:[H("div",{className:"screen",children:y?
H(Ae,{url:y,alt:"What the source shows",children:H(On,{...o})}):Le("div",{className:"blank",children:[H("p",{children:"This source is not open. Taking a picture\
 opens it for a moment."}),H(f,{disabled:m,onClick:()=>d(async b=>{c({source:e,url:(await b("still",{source:e,max_side:1280})).data_url})}),children:m?"Opening\u2026":
"Take a picture"})]})}),H(v,{text:p}),Le("div",{className:"row",children:[H("p",{className:"hint wide",children:n==="mask"?"Drag over what must never be seen.":
"Drag on the picture to watch only a part of it."}),Le(f,{tone:"quiet",disabled:!y,onClick:()=>s(Ft(o,[.3,.3,.4,.4])),children:["Add a ",n]}),H(f,{tone:"quiet",
disabled:r.length===0,onClick:()=>s([]),children:"Clear"})]})]})}import{Fragment as Mn,jsx as Ht,jsxs as Pn}from"react/jsx-runtime";function qt({notify:e,onNotify:t}){let o=g("status").data?.channels??[],n=e[0]==="default"||e[0]===
"all"?e[0]:"chosen",r=n==="chosen"?e.filter(a=>a!=="none"):[],s=[...new Set([...o.map(({name:a})=>a),...r])],i=o.flatMap(a=>a.default?[a.name]:[]),l=a=>t(a.length>
0?a:["none"]);return s.length===0?null:Pn(Mn,{children:[Ht($,{label:"Notify",value:n,options:[["default","The default channels"],["all","Every channel"],["chose\
n","Only those ticked"]],onPick:a=>a==="chosen"?l(i):t([a])}),n==="chosen"&&s.map(a=>Ht(U,{checked:r.includes(a),onTick:c=>l(c?[...r,a]:r.filter(d=>d!==a)),children:a},
a))]})}import{Fragment as zt,jsx as ce,jsxs as ot}from"react/jsx-runtime";var Vt=["Mon","Tue","Wed","Thu","Fri","Sat","Sun"],Wt={start:"08:00",end:"20:00",days:[0,1,2,
3,4,5,6]},Kt=({start:e,end:t,days:o})=>`${e}\u2013${t}${o.length===7?"":` ${o.map(n=>Vt[n]).join(" ")}`}`;function Qt({schedule:e,onSchedule:t}){let o=r=>t({...Wt,
...e,...r});function n(r,s){let i=s.includes(r)?s.filter(l=>l!==r):[...s,r];i.length>0&&o({days:i})}return ot(zt,{children:[ce(U,{checked:e!==null,onTick:r=>t(r?
Wt:null),children:"Watch only at certain hours"}),e&&ot(zt,{children:[ot("div",{className:"fields",children:[ce(S,{label:"From",type:"time",required:!0,value:e.
start,onText:r=>o({start:r})}),ce(S,{label:"Until",type:"time",required:!0,value:e.end.replace("24:00","00:00"),onText:r=>o({end:r})}),ce(S,{label:"Time zone",placeholder:"\
Local",value:e.time_zone??"",onText:r=>o({time_zone:r})})]}),ce("div",{className:"segments",children:Vt.map((r,s)=>ce(f,{tone:"quiet","aria-pressed":e.days.includes(
s),onClick:()=>n(s,e.days),children:r},r))})]})]})}import{useId as Rn}from"react";import{Fragment as Bn,jsx as nt,jsxs as An}from"react/jsx-runtime";function Fe({value:e,sources:t,onText:o}){let n=Rn(),r=g("sources",{probe_cameras:!1},!0).data,
s=new Set([...t.map(({key:i})=>i),...r?.sources.map(({spec:i})=>i)??[]]);return An(Bn,{children:[nt(S,{label:"Source",list:n,value:e,onText:o,placeholder:r?.default_source}),
nt("datalist",{id:n,children:[...s].map(i=>!i.includes("://")&&nt("option",{value:i},i))})]})}import{useState as Dn}from"react";import{Fragment as Gt,jsx as qe,jsxs as He}from"react/jsx-runtime";function Ut({draft:e,rule:t}){let{run:o,busy:n,error:r}=_(!0),[s,i]=Dn(),l=()=>o(async a=>{i(
void 0);let{question:c,roi:d}=e,m=e.source===t?.source?void 0:e.source||"default";i(await a("test",{rule_id:t?.rule_id,question:c,source:m,roi:d??[0,0,1,1]}))});
return He(Gt,{children:[He("div",{className:"row",children:[qe("p",{className:"wide","aria-live":"polite",children:s?He(Gt,{children:[He(z,{tone:s.match?"good":
"idle",children:[s.match?"Yes":"No",", ",j(s.confidence)]})," ",s.reason]}):qe("span",{className:"hint",children:e.question?"Costs one vision call, and raises n\
o alert.":"Write a question to try it on this picture."})}),qe(f,{disabled:n||!e.question,onClick:l,children:n?"Asking\u2026":"Try the question"})]}),qe(v,{text:r})]})}import{jsx as N,jsxs as V}from"react/jsx-runtime";var In=[["","As the sentence says"],["trigger","The answer becomes yes"],["condition","The answer stays yes"],
["absence","The answer stays no"]];function We({start:e,rule:t,sources:o,onSaved:n,onClose:r}){let[s]=Yt(e),[i,l]=Yt(e),{run:a,busy:c,error:d}=_(!0),m=h=>l(x=>({
...x,...h})),p=h=>({value:i[h],onText:x=>m({[h]:x})}),y=(h,x,P)=>({...p(h),type:"number",step:"any",min:x,max:P,placeholder:"Automatic"}),k=o.find(({key:h,rule_ids:x})=>t?.
source===i.source?x.includes(t.rule_id):h===i.source),b=t?t.examples.yes+t.examples.no:0;function u(h){h.preventDefault(),a(async x=>{let P=je(s,i);return t?Object.
keys(P).length>0&&await x("update",{rule_id:t.rule_id,action:"edit",changes:P}):await x("watch",Pe(i)),n?.(),r(),{message:"The rule is saved."}})}return N(Y,{title:t?
"Edit rule":"New rule",onClose:r,children:V("form",{className:"stack",onSubmit:u,children:[V("div",{className:"split",children:[V("div",{className:"stack",children:[
N($e,{kind:"region",source:i.source,open:k,boxes:i.roi?[i.roi]:[],onBoxes:([h])=>m({roi:h??null})}),N(Ut,{draft:i,rule:t}),t&&N(Te,{rule_id:t.rule_id,from_source:!0,
prompt:"What is the right answer for the picture now?"})]}),V("div",{className:"stack",children:[N(S,{label:"What to watch for",maxLength:2e3,...p("watching_for")}),
N(S,{label:"Question for the model",placeholder:"Made from the sentence",required:t!==void 0,maxLength:500,...p("question")}),N(Fe,{sources:o,...p("source")}),N(
$,{label:"Alert when",value:i.mode,options:In.slice(t?1:0),onPick:h=>m(h==="trigger"?{mode:h,hold_seconds:"0"}:{mode:h})}),V("div",{className:"fields",children:[
N(S,{label:"Hold, in seconds",...y("hold_seconds",0,604800)}),N(S,{label:"Cooldown, in seconds",...y("cooldown_seconds",0,604800)})]}),t&&V("div",{className:"fi\
elds",children:[N(S,{label:"Least confidence",...y("confidence_threshold",0,1)}),N(S,{label:"Looks to agree",...y("confirm_k",1,20),step:1}),N(S,{label:"Out of",
...y("confirm_n",1,20),step:1})]}),N(S,{label:"What an agent should do then",placeholder:"Nothing: just alert",...p("action_prompt")}),N(U,{checked:i.motion??!1,
onTick:h=>m({motion:h}),children:"The question is about movement"}),N(qt,{notify:i.notify,onNotify:h=>m({notify:h})}),N(Qt,{schedule:i.schedule,onSchedule:h=>m(
{schedule:h})}),V("details",{open:!!(s.armed_when||s.look_when),children:[N("summary",{children:"Home Assistant"}),V("div",{className:"stack",children:[N(S,{label:"\
Armed only when",placeholder:"Always. For example: nobody is home",maxLength:500,...p("armed_when")}),N(S,{label:"Look at once on",placeholder:"For example: bin\
ary_sensor.doorbell=on",maxLength:500,...p("look_when")})]})]})]})]}),N(v,{text:d}),V("div",{className:"actions",children:[t&&b>0&&V(f,{tone:"quiet",onClick:()=>a(
h=>h("forget",{rule_id:t.rule_id})),children:["Forget ",E(b,"example")]}),N(f,{onClick:r,children:"Cancel"}),N(f,{type:"submit",tone:"primary",disabled:c,children:t?
"Save":"Start watching"})]})]})})}import{Fragment as Ln,jsx as te,jsxs as Xt}from"react/jsx-runtime";function Zt({sources:e}){let[t,o]=Jt(be),[n,r]=Jt(!1),s=g("recipes",{},!0).data??[],i=s.find(
({name:p})=>p===t.recipe),{run:l,busy:a,error:c}=_(!0),d=()=>o({...be,source:t.source});function m(p){p.preventDefault(),l(async y=>{let{rule:k}=await y("watch",
Pe(t));return d(),{message:`Watching. The model will be asked: ${k.question}`}})}return Xt(Ln,{children:[Xt("form",{className:"card composer",onSubmit:m,children:[
te(S,{label:"What to watch for",placeholder:i?.text??"Tell me if someone takes my mug",required:!i,maxLength:2e3,value:t.watching_for,onText:p=>o({...t,watching_for:p})}),
te(Fe,{value:t.source,sources:e,onText:p=>o({...t,source:p})}),te($,{label:"Recipe",value:t.recipe,options:[["","None"],...s.map(({name:p,text:y})=>[p,y])],onPick:p=>o(
{...t,recipe:p})}),te(f,{icon:"tune",onClick:()=>r(!0),children:"Draw and try"}),te(f,{type:"submit",tone:"primary",icon:"eye",disabled:a,children:"Watch"})]}),
te(v,{text:c}),n&&te(We,{start:{...t,question:i?.question??""},sources:e,onSaved:d,onClose:()=>r(!1)})]})}import{useState as no}from"react";import{useState as $n}from"react";import{jsx as rt,jsxs as ze}from"react/jsx-runtime";function jt({rule:e,onClose:t}){let[o,n]=$n(!1),{run:r,busy:s,error:i}=_(!0),l=()=>r(a=>a("update",{rule_id:e.
rule_id,action:"delete",purge_events:o}));return ze(Y,{title:"Delete this rule?",size:"small",onClose:t,children:[ze("p",{children:["\u201C",e.watching_for,"\u201D w\
ill no longer be watched for. This cannot be undone."]}),ze(U,{checked:o,onTick:n,children:["Also delete its ",E(e.events_total,"event")," and all its photos"]}),
rt(v,{text:i}),ze("div",{className:"actions",children:[rt(f,{onClick:t,children:"Keep it"}),rt(f,{tone:"danger",disabled:s,onClick:l,children:"Delete rule"})]})]})}import{useState as Fn}from"react";import{jsx as I,jsxs as st}from"react/jsx-runtime";var Hn={watching:"watching",latched:"watching",cooldown:"resting",paused:"resting",schedule:"resting",disarmed:"\
resting"},qn=5,Wn=96,zn=[0,.25,.5,.75],eo=()=>st("p",{className:"legend",children:[I("span",{"data-key":"watching",children:"Watching"}),I("span",{"data-key":"l\
ook",children:"Look"}),I("span",{"data-key":"alert",children:"Alert"}),I("span",{"data-key":"resting",children:"Paused or cooling"}),I("span",{"data-key":"blind",
children:"Blind"})]});function to({strips:e,ruleId:t,onMoment:o}){let{from_ms:n,until_ms:r}=e,{spans:s=[],marks:i=[]}=e.rules.find(({rule_id:u})=>u===t)??{},[l,
a]=Fn(),c=r-n,d=u=>Math.min(Math.max((u-n)/c,0),1);function m(u,h){let x=i.filter(({at_ms:pe})=>Math.abs(pe-u)<=h).sort((pe,No)=>Math.abs(pe.at_ms-u)-Math.abs(No.
at_ms-u)),P=x.find(({kind:pe})=>pe==="alert")??x[0];return P?{ms:P.at_ms,exact:!0}:{ms:n+d(u)*c,exact:c<36e5}}function p({currentTarget:u,clientX:h}){let{left:x,
width:P}=u.getBoundingClientRect();return m(n+(h-x)/P*c,qn/P*c)}function y(u){let[h,x]=[l?.ms??r,c/Wn],P={ArrowLeft:h-x,ArrowRight:h+x,Home:n,End:r}[u.key];if(P!==
void 0)a(m(P,x/2));else if(u.key==="Enter"||u.key===" ")o(l??m(h,x/2));else return;u.preventDefault()}let k=l&&s.findLast(u=>u.from_ms<=l.ms&&l.ms<=u.until_ms),
b=l?`${se(l.ms)}: ${k?.text??"No engine was running this rule."}`:"Now";return st("div",{children:[st("div",{className:"strip",role:"slider",tabIndex:0,"aria-la\
bel":"History. Arrows choose a moment, and Enter explains it","aria-valuenow":Math.round(d(l?.ms??r)*100),"aria-valuetext":b,onMouseMove:u=>a(p(u)),onMouseLeave:()=>a(
void 0),onBlur:()=>a(void 0),onClick:u=>o(p(u)),onKeyDown:y,children:[s.map(u=>I("i",{"data-key":Hn[u.state]??"blind",style:{left:O(d(u.from_ms)),right:O(1-d(u.
until_ms))}},`${u.state}${u.from_ms}-${u.until_ms}`)),i.map(({kind:u,at_ms:h})=>I("b",{"data-key":u==="alert"?u:"look",style:{left:O(d(h))}},u+h)),l&&I("b",{"da\
ta-key":"cursor",style:{left:O(d(l.ms))}})]}),I("p",{className:"axis",children:l?I("span",{className:"clipped",children:b}):[...zn.map(u=>I("span",{children:Z(n+
u*c)},u)),I("span",{children:"now"},"now")]})]})}import{jsx as ke,jsxs as at}from"react/jsx-runtime";function oo({ruleId:e,moment:{ms:t,exact:o},onEvent:n,onClose:r}){let s=`${new Date(t).toISOString().slice(0,
o?19:16)}Z`,{data:i,error:l}=g("why",{rule_id:e,at:s},!0);if(!i)return ke(M,{error:l});let{event:a,photo_id:c,summary:d}=i;return at("div",{className:"verdict",
role:"status",children:[c!==null&&ke(J,{id:c,side:320,alt:"What was seen then"}),at("p",{className:"wide",children:[at("strong",{children:[a?"Alert":"Why no ale\
rt"," at ",(o?se:Z)(t)]}),ke("br",{}),a?.caption??d]}),a&&ke(f,{onClick:()=>n(a.event_id),children:"Open"}),ke(f,{tone:"quiet",icon:"cross",label:"Close the exp\
lanation",onClick:r})]})}import{jsx as q,jsxs as Ve}from"react/jsx-runtime";var Vn={idle:"watching",candidate:"checking",firing:"alerted"};function Kn(e){return/^(source|not running)/.test(
e)?"bad":/^(paused|outside|disarmed|starting|unknown)/.test(e)?"idle":e==="idle"?"good":"info"}var Qn=e=>[K(e.source),e.mode==="trigger"?e.mode:`${e.mode} for ${fe(
e.hold_seconds)}`,`cooldown ${fe(e.cooldown_seconds)}`,e.schedule&&Kt(e.schedule),e.armed_when&&`armed when ${e.armed_when}`,e.look_when&&`looks on ${e.look_when}`,
e.notify[0]!=="default"&&`notifies ${e.notify.join(", ")}`,`${E(e.vision_checks.this_hour,"call")} this hour`,e.last_event?`last event ${pt(e.last_event.ts_utc)}`:
"no event yet"];function ro({rule:e,sources:t,strips:o,onEvent:n}){let{rule_id:r,enabled:s,watching_for:i}=e,[l,a]=no(),[c,d]=no(),{run:m}=_(),[p="",...y]=e.status.
split(": "),k=y.join(": ")||e.last_error,b=()=>a(void 0),u=()=>m(async h=>{await h("update",{rule_id:r,action:s?"pause":"resume"})});return Ve("article",{className:"\
card rule","aria-label":i,children:[Ve("div",{className:"row",children:[Ve("div",{className:"wide",children:[Ve("div",{className:"row wraps",children:[q("h3",{title:e.
question,children:i}),q(z,{tone:Kn(p),children:Vn[p]??p})]}),q("p",{className:"hint",children:Qn(e).filter(Boolean).join(" \xB7 ")})]}),q(f,{tone:"quiet",icon:s?
"pause":"play",label:s?"Pause":"Resume",onClick:u}),q(f,{tone:"quiet",icon:"edit",label:"Edit",onClick:()=>a("edit")}),q(f,{tone:"quiet",icon:"bin",label:"Delet\
e",onClick:()=>a("delete")})]}),k&&q("p",{className:p==="disarmed"?"hint":"problem",children:k}),o&&q(to,{strips:o,ruleId:r,onMoment:d}),c&&q(oo,{ruleId:r,moment:c,
onEvent:n,onClose:()=>d(void 0)},c.ms),l==="edit"&&q(We,{start:Bt(e),rule:e,sources:t,onClose:b}),l==="delete"&&q(jt,{rule:e,onClose:b})]})}import{useRef as Un,useState as io}from"react";import{useState as Gn}from"react";import{jsx as de,jsxs as so}from"react/jsx-runtime";function ao({source:e,onClose:t}){let o=g("masks",{source:e.key},!0),[n,r]=Gn(),{run:s,busy:i,error:l}=_(!0),
a=()=>s(async c=>{let{boxes:d}=await c("masks",{source:e.key,boxes:n});return t(),{message:`${K(e.label)} has ${E(d.length,"drawn mask")} now.`}});return so(Y,{
title:`Privacy masks on ${K(e.label)}`,size:"medium",onClose:t,children:[o.data?de($e,{kind:"mask",source:e.key,open:e,boxes:n??o.data.boxes,onBoxes:r}):de(M,{error:o.
error}),de(v,{text:l}),so("div",{className:"actions",children:[de("p",{className:"hint wide",children:"No model, new photo or page sees behind a mask. Photos al\
ready stored stay as they are."}),de(f,{onClick:t,children:"Cancel"}),de(f,{tone:"primary",disabled:i||!n,onClick:a,children:"Save masks"})]})]})}import{Fragment as Zn,jsx as C,jsxs as oe}from"react/jsx-runtime";var Yn={online:["good","Live"],connecting:["idle","Connecting"],closed:["idle","Closed"],offline:[
"bad","Offline"],frozen:["warn","Frozen"],covered:["warn","Covered"]},Jn="No rule needs this source now, so it is closed.",lo=e=>e.map(([t,o,n,r])=>`M${t} ${o}h${n}\
v${r}h${-n}z`).join(""),Xn=({gate:e})=>oe(Zn,{children:[oe("svg",{className:"gate",viewBox:"0 0 1 1",preserveAspectRatio:"none","aria-hidden":"true",children:[C(
"path",{className:"restless",d:lo(e.restless)}),C("path",{className:"changed",d:lo(e.changed)})]}),oe("p",{className:"legend over",children:[C("span",{"data-key":"\
changed",children:"Changed"}),C("span",{"data-key":"restless",children:"Learned as restless"})]})]});function co({source:e,rules:t,gapMs:o}){let n=Un(null),[r,s]=io(
!1),[i,l]=io(!1),{offline:a}=W(),c=!a&&!["closed","offline","connecting"].includes(e.state),d=De(n,c&&!i?e.key:void 0,o,r),[m,p]=a?["idle","Unknown"]:Yn[e.state],
y=K(e.label),k=t.filter(({rule_id:b})=>e.rule_ids.includes(b));return oe("section",{className:"card tile",ref:n,"aria-label":`Source ${y}`,children:[C("div",{className:"\
screen",children:d?.url?oe(Ae,{url:d.url,alt:`Live view of ${y}`,children:[k.map(({rule_id:b,roi:u,enabled:h})=>u&&h&&C("span",{className:"watched",style:Be(u)},
b)),r&&d.gate&&C(Xn,{gate:d.gate})]}):C("p",{className:"blank",children:e.reason??(e.state==="closed"?Jn:"Waiting for a picture\u2026")})}),d&&e.reason&&C("p",{
className:"problem",children:e.reason}),oe("div",{className:"row",children:[C(z,{tone:m,children:p}),oe("p",{className:"wide clipped",title:e.label,children:[C(
"strong",{children:y})," ",C("span",{className:"hint",children:E(k.length,"rule")})]}),C(f,{tone:"quiet",icon:"gate",label:"Show what the gate sees","aria-press\
ed":r,onClick:()=>s(!r),children:C("span",{className:"optional",children:"Gate"})}),C(f,{tone:"quiet",icon:"mask",label:"Draw privacy masks",onClick:()=>l(!0),children:C(
"span",{className:"optional",children:"Masks"})})]}),i&&C(ao,{source:e,onClose:()=>l(!1)})]})}import{Fragment as or,jsx as L,jsxs as ue}from"react/jsx-runtime";var er=[[10,"10 min"],[60,"1 h"],[1440,"24 h"]],tr=e=>Math.min(200*e,1e3);function uo({rules:e,
onEvent:t}){let[o,n]=jn(),r=g("tiles"),s=g("history",{limit:4,kind:"camera"}).data,i=g("strips",{minutes:o}).data,l=r.data;return l?ue(or,{children:[L(Zt,{sources:l}),
ue("div",{className:"stage",children:[ue("div",{className:"tiles",children:[l.map(a=>L(co,{source:a,rules:e,gapMs:tr(l.length)},a.key)),l.length===0&&L(Ee,{title:"\
Nothing is being watched",children:"Say above what you want to know about, or pick a recipe. The live picture appears here."})]}),ue("section",{className:"lates\
t","aria-label":"Latest events",children:[L("h2",{children:"Latest events"}),s?.events.map(a=>L(Me,{event:a,onOpen:t},a.event_id)),s?.total===0&&L("p",{className:"\
hint",children:"None yet. Each alert arrives here with its photo."})]})]}),e.length>0&&ue("section",{className:"stack","aria-label":"Rules",children:[ue("div",{
className:"row wraps",children:[L("h2",{className:"wide",children:"Rules"}),L(eo,{}),L("div",{className:"segments",children:er.map(([a,c])=>L(f,{tone:"quiet","a\
ria-pressed":a===i?.minutes,onClick:()=>n(a),children:c},a))})]}),e.map(a=>L(ro,{rule:a,sources:l,strips:i,onEvent:t},a.rule_id))]})]}):L(M,{error:r.error})}import{Fragment as nr,jsx as Ke,jsxs as rr}from"react/jsx-runtime";var po=({status:{delivery:e,model:t,budget:o,warnings:n}})=>rr(nr,{children:[Ke(v,{tone:"warn",
title:"Alerts are not getting through.",text:e.reason}),Ke(v,{title:"The model is in trouble.",text:t.trouble}),Ke(v,{tone:"warn",title:"The budget is spent.",text:o.
paused?o.text:null}),Ke(v,{tone:"warn",title:"Check the settings.",text:n.join(" ")})]});import{useState as sr}from"react";import{Fragment as ar,jsx as X,jsxs as we}from"react/jsx-runtime";var mo={ok:["good","OK"],warn:["warn","Review"],fail:["bad","Fix"]};function fo({found:e}){let[
t,o]=sr(),{run:n,busy:r}=_(),s=t??e.data;if(!s)return X(M,{error:e.error});let i=()=>n(async l=>{o(await l("setup_check",{probe:!0}))});return we(ar,{children:[
we("div",{className:"row wraps",children:[we("h2",{className:"wide",children:[s.ready?"Ready to watch":`${E(s.failed,"thing")} to fix`,s.ready&&s.to_fix>0&&`, w\
ith ${E(s.to_fix,"item")} to review`]}),X(f,{disabled:r,onClick:i,children:r?"Checking\u2026":"Check again, and try the devices"})]}),X("ul",{className:"card ch\
ecks",children:s.checks.map(({id:l,title:a,status:c,detail:d,fix:m})=>we("li",{children:[X(z,{tone:mo[c][0],children:mo[c][1]}),X("strong",{children:a}),we("div",
{children:[X("p",{className:"hint",children:X(_e,{text:d})}),X(_e,{text:m})]})]},l))})]})}import{Fragment as yo,jsx as B,jsxs as Ne}from"react/jsx-runtime";var ir=["Live","Events","Budget","Setup"];function go({tools:e}){let[t,o]=ho("Live"),[n,r]=ho(),
{offline:s}=W(),{data:i,error:l}=g("status"),a=g("rules").data?.rules,c=g("setup_check",{probe:!1},!0),d=c.data?.to_fix??0;return Ne(yo,{children:[Ne("div",{className:"\
top",children:[Ne("h1",{children:[B(Q,{name:"eye"})," Sentinel"]}),B("nav",{"aria-label":"Sentinel",children:ir.map(m=>Ne("button",{type:"button","aria-current":m===
t&&"page",onClick:()=>o(m),children:[m,m==="Setup"&&d>0&&B("span",{className:"count","data-tone":c.data?.ready?"warn":"bad",children:d})]},m))}),i&&B(ge,{label:"\
calls in 24 h",used:i.budget.day_used,cap:i.budget.day_cap}),e]}),B(v,{title:"Not connected.",text:s}),i&&!s&&B(po,{status:i}),B(xe,{children:i&&a?Ne(yo,{children:[
t==="Live"&&B(uo,{rules:a,onEvent:r}),t==="Events"&&B(Pt,{rules:a,onEvent:r}),t==="Budget"&&B(bt,{status:i}),t==="Setup"&&B(fo,{found:c}),n!==void 0&&B(Et,{id:n,
onClose:()=>r(void 0)})]}):!s&&B(M,{error:l})},t)]})}import{jsx as Se,jsxs as mr}from"react/jsx-runtime";var pr=6e3;function vo({call:e,theme:t,tools:o}){let{refreshCount:n,offline:r}=dt(e),[s,i]=ur(),l=lr((c,d=!1)=>i(
{message:c,isFailure:d}),[]),a=dr(()=>({call:e,refreshCount:n,offline:r,say:l}),[e,n,r,l]);return cr(()=>{let c=s&&setTimeout(()=>i(void 0),pr);return()=>clearTimeout(
c)},[s]),Se(Ge.Provider,{value:a,children:mr("div",{className:"sv","data-theme":t,children:[Se("div",{className:"sheet",children:Se(go,{tools:o})}),Se("div",{role:"\
status",children:s&&Se("p",{className:"toast","data-tone":s.isFailure?"bad":"good",children:s.message})})]})})}import{jsx as bo,jsxs as br}from"react/jsx-runtime";var gr=1e3;function vr(e){let t=new OffscreenCanvas(1,1).getContext("2d");if(!t)return"dark";t.fillStyle=e,t.
fillRect(0,0,1,1);let[o=0,n=0,r=0]=t.getImageData(0,0,1,1).data;return o+n+r>384?"dark":"light"}function ko({call:e}){let t=hr(null),[o,n]=yr();return fr(()=>{let r="",
s=()=>{let l=t.current?getComputedStyle(t.current).color:r;l!==r&&n(vr(l)),r=l};s();let i=setInterval(s,gr);return()=>clearInterval(i)},[]),br("div",{ref:t,className:"\
sv-embedded",children:[bo("style",{children:'.sv-page body{--least-height: 100dvh;margin:0}.sv-embedded{--host-chrome: 100px;border-radius:14px;width:100%;heigh\
t:100%;min-height:0;overflow:auto}.sv{--ground: light-dark(#f3f5f7, #0c1014);--surface: light-dark(#fff, #151b21);--sunken: light-dark(#eaeef1, #1f272f);--line:\
 light-dark(#dbe1e6, #29333d);--text: light-dark(#16202a, #e7edf2);--soft: light-dark(#525f6c, #9caab7);--good: light-dark(#096a60, #3fd6bd);--warn: light-dark(\
#855000, #f5b94d);--bad: light-dark(#b32521, #ff8a80);--info: light-dark(#1f56b8, #8ab4ff);--on-tone: light-dark(#fff, #07130f);--tone: var(--soft);--above-gall\
ery: calc(240px + var(--host-chrome, 0px));min-height:var(--least-height, 100%);color-scheme:light dark;container:pane / inline-size;background:var(--ground);co\
lor:var(--text);font:14px/1.45 Inter,system-ui,Segoe UI,sans-serif;letter-spacing:normal;text-transform:none;overflow-wrap:anywhere;&[data-theme=light]{color-sc\
heme:light}&[data-theme=dark]{color-scheme:dark}*{box-sizing:border-box}:where(h1,h2,h3,p,ol,ul){margin:0;padding:0;list-style:none}:where(h1,h2,h3,button,input\
,select){font:inherit;color:inherit}:where(button){padding:0;border:0;background:none;cursor:pointer}:where(h2,h3,strong){font-weight:600}:where(h2){font-size:1\
6px}:focus-visible{outline:2px solid var(--info);outline-offset:2px}[data-tone=good],[data-tone=primary]{--tone: var(--good)}[data-tone=warn]{--tone: var(--warn\
)}[data-tone=bad],[data-tone=danger]{--tone: var(--bad)}[data-tone=info]{--tone: var(--info)}.stack{display:flex;flex-direction:column;gap:12px;min-width:0}.row\
{display:flex;align-items:center;gap:8px;min-width:0}.wraps{flex-wrap:wrap}.wide{flex:1;min-width:0}.wraps>.wide{min-width:9em}.clipped{overflow:hidden;text-ove\
rflow:ellipsis;white-space:nowrap}.hint{color:var(--soft);font-size:13px}.lead{font-size:17px;font-weight:500}.problem{color:var(--warn);font-size:13px}.card{mi\
n-width:0;border:1px solid var(--line);border-radius:14px;background:var(--surface)}.padded{padding:16px}.icon{flex:none;width:17px;height:17px;fill:none;stroke\
:currentColor;stroke-width:1.9;stroke-linecap:round;stroke-linejoin:round}}.sv{.btn{display:inline-flex;flex:none;align-items:center;justify-content:center;gap:\
6px;height:36px;padding:0 13px;border:1px solid var(--line);border-radius:9px;background:var(--surface);font-weight:500;white-space:nowrap;&:hover{background:va\
r(--sunken)}&:disabled{opacity:.5;cursor:default}&[data-tone=quiet]{height:32px;padding:0 8px;border-color:transparent;color:var(--soft)}&[data-tone=quiet]:not(\
:hover,[aria-pressed=true]){background:none}&[data-tone=quiet][aria-pressed=true]{background:var(--sunken);color:var(--good)}&[data-tone=good],&[data-tone=bad]{\
color:var(--tone)}&[data-tone=primary],&[data-tone=danger],&[aria-pressed=true]:not([data-tone=quiet]){border-color:transparent;background:var(--tone);color:var\
(--on-tone)}}.segments{display:flex;flex-wrap:wrap;gap:2px;width:fit-content;padding:2px;border:1px solid var(--line);border-radius:11px;background:var(--surfac\
e)}.field{display:flex;flex:1;flex-direction:column;gap:4px;min-width:0;&:has([type=time]){min-width:128px}label{color:var(--soft);font-size:12px;font-weight:50\
0}input,select{width:100%;height:36px;padding:0 10px;border:1px solid var(--line);border-radius:9px;background:var(--ground);text-overflow:ellipsis}select{paddi\
ng-right:26px;background-image:conic-gradient(from -45deg at 50% 100%,var(--soft) 90deg,transparent 0);background-position:right 10px center;background-size:10p\
x 5px;background-repeat:no-repeat;appearance:none}::placeholder{color:var(--soft);opacity:.8}}.fields{display:flex;flex-wrap:wrap;align-items:end;gap:10px}.tick\
box{display:flex;align-items:center;gap:8px;input{flex:none;width:16px;height:16px;margin:0;accent-color:var(--good)}}.badge{display:inline-flex;flex:none;align\
-items:center;gap:6px;padding:2px 9px;border-radius:99px;background:color-mix(in srgb,var(--tone) 12%,var(--surface));color:var(--tone);font-size:12px;font-weig\
ht:600;white-space:nowrap;&:before{width:6px;height:6px;border-radius:50%;background:currentColor;content:""}}.copyable{display:inline-flex;align-items:center;m\
ax-width:100%;padding-left:7px;border-radius:7px;background:var(--sunken);code{padding:0;background:none;color:var(--text);font:12.5px/1.5 ui-monospace,monospac\
e;white-space:pre-wrap}.btn{height:24px}}}.sv summary{margin-bottom:8px;cursor:pointer}.sv{.sheet{display:flex;flex-direction:column;gap:16px;max-width:1360px;m\
argin:0 auto;padding:14px 24px 24px}.top{display:flex;align-items:center;gap:8px 22px;h1{display:flex;align-items:center;gap:9px;font-size:18px;font-weight:650;\
letter-spacing:-.02em;white-space:nowrap}nav{display:flex;flex:1;gap:2px}nav button{padding:7px 14px;border-radius:9px;color:var(--soft);font-weight:500;white-s\
pace:nowrap}nav button:hover{color:var(--text)}nav [aria-current=page]{background:var(--surface);box-shadow:0 0 0 1px var(--line);color:var(--text)}.meter{font-\
size:12px;white-space:nowrap}}.count{margin-left:6px;padding:1px 6px;border-radius:99px;background:var(--tone);color:var(--on-tone);font-size:11px;font-weight:7\
00}.notice{display:flex;gap:10px;padding:11px 14px;border:1px solid color-mix(in srgb,var(--tone) 35%,var(--surface));border-radius:12px;background:color-mix(in\
 srgb,var(--tone) 8%,var(--surface));>.icon{margin-top:2px;color:var(--tone)}}.empty{display:grid;place-content:center;justify-items:center;gap:6px;min-height:3\
20px;padding:24px;border:1px dashed var(--line);border-radius:14px;text-align:center;.icon{width:44px;height:44px;color:var(--good);stroke-width:1.3}strong{font\
-size:16px}p{max-width:42ch;color:var(--soft)}}.skeleton{min-height:72px;border-radius:14px;background:var(--sunken)}.toast{position:fixed;bottom:20px;left:50%;\
z-index:50;width:max-content;max-width:min(560px,92vw);padding:11px 16px;border-left:4px solid var(--tone);border-radius:10px;background:var(--surface);box-shad\
ow:0 0 0 1px var(--line),0 10px 34px #0004;translate:-50%;pointer-events:none}dialog{width:1120px;max-width:calc(100vw - 24px);max-height:calc(100dvh - 24px);ma\
rgin:auto;padding:16px 20px 20px;border:1px solid var(--line);border-radius:18px;background:var(--surface);box-shadow:0 24px 80px #0006;color:inherit;&[open]{di\
splay:grid;grid-template-columns:minmax(0,1fr);gap:14px}&[data-size=medium]{width:880px}&[data-size=small]{width:460px}&::backdrop{background:#05080bb8}}.headin\
g{display:flex;align-items:center;justify-content:space-between;gap:12px}.split{display:grid;grid-template-columns:minmax(0,8fr) minmax(0,5fr);gap:22px}.actions\
{display:flex;flex-wrap:wrap;align-items:center;justify-content:end;gap:8px;padding-top:14px;border-top:1px solid var(--line)}.actions>.wide{min-width:16em}}.sv\
 .top h1 .icon{width:30px;height:30px;padding:5px;border-radius:9px;background:var(--good);color:var(--on-tone)}.sv{.screen{display:grid;place-items:center;over\
flow:hidden;border-radius:11px;background:#07090c;color:#b5c0ca}.blank{display:grid;place-content:center;justify-items:center;gap:12px;width:100%;min-height:min\
-content;aspect-ratio:16 / 9;padding:24px;text-align:center}.blank .btn{color:var(--text)}.picture{position:relative;width:min(100%,72dvh * var(--shape, 1.778))\
}.picture>img{display:block;width:100%;user-select:none}.gate,.canvas{position:absolute;inset:0;width:100%;height:100%}.gate .restless{fill:#a78bfa70}.gate .cha\
nged{fill:#ff9f432e;stroke:#ff9f43;stroke-width:2px;vector-effect:non-scaling-stroke}.watched{position:absolute;border:2px dashed #3fd6bd;border-radius:4px;box-\
shadow:0 0 0 1px #0005}.canvas{overflow:hidden;cursor:crosshair;touch-action:none;button{position:absolute;border:2px solid #3fd6bd;cursor:move}.region{box-shad\
ow:0 0 0 200vmax #0007}.mask{border-color:#fff;background:repeating-linear-gradient(45deg,#000d 0 8px,#333d 8px 16px)}span{position:absolute;right:-9px;bottom:-\
9px;width:18px;height:18px;border:2px solid #07090c;border-radius:50%;background:#fff;cursor:nwse-resize}}.photo{position:relative;display:grid;flex:none;place-\
items:center;aspect-ratio:16 / 9;overflow:hidden;border-radius:9px;background:var(--sunken);color:var(--soft);font-size:12px;img,video{position:absolute;inset:0\
;width:100%;height:100%;object-fit:contain}}.phases{display:grid;grid-auto-columns:1fr;grid-auto-flow:column;gap:10px;button{display:grid;gap:5px;color:var(--so\
ft);font-size:13px;font-weight:500}[aria-pressed=true]{color:var(--good)}[aria-pressed=true] .photo{box-shadow:0 0 0 2px var(--surface),0 0 0 4px var(--good)}}}\
.sv .photo.state{padding:16px;overflow-wrap:anywhere;text-align:center}.sv{.composer,.filters{display:flex;align-items:end;gap:10px;padding:12px 14px 14px}.comp\
oser>:first-child,.filters>:first-child{flex:2.4}.stage{display:grid;grid-template-columns:minmax(0,1fr) 420px;align-items:start;gap:18px}.tiles{display:grid;gr\
id-template-columns:repeat(auto-fit,minmax(min(100%,340px),1fr));align-items:start;gap:14px}.tile{overflow:hidden;>.screen{border-radius:0}>.row,>.problem{paddi\
ng:8px 8px 8px 12px}}.rule{display:flex;flex-direction:column;gap:10px;padding:14px 16px 10px}.rule h3{font-size:15px}.verdict{display:flex;align-items:center;g\
ap:12px;padding:8px 10px;border-radius:11px;background:var(--ground);font-size:13px;.photo{width:104px}}.event{position:relative;overflow:hidden;&:hover{border-\
color:var(--soft)}.photo{border-radius:0}.photo img{object-fit:cover}.words{display:flex;flex-direction:column;justify-content:center;min-width:0;height:96px;pa\
dding:0 10px 0 12px}.opener{font-weight:600;text-align:left}.opener:after{position:absolute;inset:0;content:""}.row{gap:5px;margin-top:3px}.btn{position:relativ\
e;width:30px;height:28px;padding:0}}.latest{display:flex;flex-direction:column;gap:10px;min-width:0;.event{display:grid;grid-template-columns:164px minmax(0,1fr\
)}.event>.photo{aspect-ratio:auto}.sureness{display:none}}.scroller{height:max(380px,100dvh - var(--above-gallery));overflow:hidden auto;overflow-anchor:none;sc\
rollbar-gutter:stable;scrollbar-width:thin}.gallery{display:grid;align-content:start}.stats{display:grid;grid-template-columns:repeat(auto-fit,minmax(220px,1fr)\
);gap:14px;.card{display:grid;align-content:start;gap:8px;padding:14px 16px}strong{font-size:28px;letter-spacing:-.02em}}.checks li{display:grid;grid-template-c\
olumns:84px 170px minmax(0,1fr);align-items:baseline;justify-items:start;gap:4px 12px;padding:12px 16px;+li{border-top:1px solid var(--line)}}}.sv{[data-key=wat\
ching],[data-key=saved_by_gate]{--key: color-mix(in srgb, var(--good) 42%, var(--surface))}[data-key=resting]{--key: color-mix(in srgb, var(--soft) 42%, var(--s\
urface))}[data-key=blind]{--key: repeating-linear-gradient(135deg, #e9a52f 0 3px, #e9a52f70 3px 6px)}[data-key=look],[data-key=calls]{--key: var(--good)}[data-k\
ey=alert]{--key: light-dark(#dc3a34, #ff6b61)}[data-key=cursor]{--key: var(--text)}[data-key=saved_by_memory]{--key: light-dark(#6f9cf0, #8ab4ff)}[data-key=chan\
ged]{--key: #ff9f43}[data-key=restless]{--key: #a78bfa}.legend{display:flex;flex-wrap:wrap;gap:2px 14px;margin-right:8px;color:var(--soft);font-size:12px;span:b\
efore{display:inline-block;width:9px;height:9px;margin-right:6px;border-radius:3px;background:var(--key);content:""}&.over{position:absolute;bottom:10px;left:10\
px;padding:4px 10px;border-radius:8px;background:#07090c;color:#e7edf2}}.strip{position:relative;height:26px;overflow:hidden;border-radius:7px;background:var(--\
sunken);cursor:pointer;i,b{position:absolute;top:0;bottom:0;background:var(--key)}b{width:2px;translate:-100%}[data-key=look]{top:55%}[data-key=alert]{z-index:1\
;width:4px}}.axis{display:flex;justify-content:space-between;margin-top:4px;color:var(--soft);font-size:11.5px}.meter{div{height:5px;margin-top:4px;overflow:hid\
den;border-radius:9px;background:var(--line)}i{display:block;height:100%;background:var(--tone)}}.plot{position:relative;display:flex;gap:.7%;height:170px;margi\
n-bottom:20px;border-bottom:1px solid var(--line);color:var(--soft);font-size:11.5px;p{position:absolute;right:0;left:0;border-bottom:1px dashed var(--soft)}div\
{position:relative;display:flex;flex:1;flex-direction:column-reverse}i{background:var(--key)}i:last-of-type{border-radius:3px 3px 0 0}span{position:absolute;top\
:calc(100% + 5px);white-space:nowrap}}}@container pane (width < 960px){.sv{.stage,.split{grid-template-columns:minmax(0,1fr)}.composer,.filters{flex-wrap:wrap}.\
composer>:first-child,.filters>:first-child{flex:100%}}}@container pane (width < 680px){.sv{.sheet{padding:12px}.top{flex-wrap:wrap;column-gap:10px}.top h1{flex\
:1}.top nav{flex:100%;order:1}.top nav button{flex:1;padding-inline:4px}.composer>:is(.field,.btn):not(:first-child){flex:40%}.optional,.plot div:nth-of-type(8n\
+5) span{display:none}.rule{padding-inline:12px}.rule>.row{align-items:start;gap:0}.stats{grid-template-columns:1fr 1fr;gap:10px}.stats strong{display:block}.le\
gend{column-gap:9px;margin-right:0}.latest .event{grid-template-columns:112px minmax(0,1fr)}.checks li{grid-template-columns:auto minmax(0,1fr)}.checks li>div{g\
rid-column:1 / -1}dialog{padding:12px 14px 14px}}}'}),bo(vo,{call:e,theme:o})]})}import{jsx as wo}from"react/jsx-runtime";var it="/sentinel",xr=18e4,Ul={id:"sentinel-vision",name:"Sentinel",register(e){let t=lt((o,n)=>e.rest(o,{method:"POST",
body:n,timeoutMs:xr}));e.register({id:"page",area:wr,title:"Sentinel",data:{path:it},render:()=>wo(ko,{call:t})}),e.register({id:"nav",area:Nr,data:{path:it,label:"\
Sentinel",codicon:"eye"}}),e.register({id:"chip",area:Sr.right,render:()=>wo(mt,{call:t,onOpen:()=>kr.navigate(it)})})}};export{Ul as default};
